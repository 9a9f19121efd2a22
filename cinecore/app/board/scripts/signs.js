// What a board has to say for itself. The signs stand one under another, so none covers the rest.

import { recall, remember } from "./storage.js";

const OFFLINE = "Cinecore cannot be reached, so this screen may be behind. It keeps trying.";

export class Signs {
  constructor(parent, whose) {
    this.key = `unplayed ${whose}`;
    this.unplayed = recall(this.key) ?? [];
    this.stack = parent.appendChild(document.createElement("div"));
    this.stack.className = "board-signs";
    for (const style of ["board-offline", "board-unplayed", "notice"]) {
      const sign = this.stack.appendChild(document.createElement("div"));
      sign.className = style;
      sign.setAttribute("role", "alert");
    }
    this.list(this.unplayed);
  }

  // Given the clicks that are waiting, or null while the server can be heard.
  offline(clicks) {
    const waiting = clicks?.length ? `\nNot sent yet: ${clicks.map(named).join(", ")}` : "";
    this.write("board-offline", clicks ? OFFLINE + waiting : "");
  }

  // Says why the last click did nothing, until the next one or until the game moves on.
  refuse(why) {
    this.write("notice", why, () => this.refuse(""));
  }

  // Names a click that came to nothing, until that is dismissed.
  keep(click, why) {
    this.list([...this.unplayed, `${click.kind === "tap" ? "Not played" : "Not kept"}: ${named(click)}. ${why}`]);
  }

  list(unplayed) {
    this.unplayed = unplayed;
    remember(this.key, unplayed);
    this.write("board-unplayed", unplayed.join("\n"), () => this.list([]));
  }

  write(style, words, dismiss = null) {
    const sign = this.stack.querySelector(`.${style}`);
    if ((sign.firstChild?.textContent ?? "") === words) return;
    sign.replaceChildren();
    if (words) sign.appendChild(document.createElement("span")).textContent = words;
    if (words && dismiss) {
      const button = sign.appendChild(Object.assign(document.createElement("button"), { textContent: "×", onclick: dismiss }));
      button.setAttribute("aria-label", "Dismiss");
    }
  }
}

function named({ kind, control, value }) {
  if (kind === "tap") return control;
  return kind === "line" ? `“${value}”` : `${control} “${value}”`;
}
