// Turns clicks, taps, keys and typing into the names of a board's controls, and looks after half-typed text.

import { OpenLine } from "./open_line.js";
import { recall, remember } from "./storage.js";

const TYPING_PAUSE_MS = 120;
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 20;
const TAP_MS = 1000;
const TWO_LETTERS = /^[\p{Lu}\p{Ll}]{2}$/u; // of an alphabet that has spaces between its words
const KEYBOARD_BUTTON = CSS.supports("selector(:focus-visible)") ? "button:focus-visible" : "button";
const COMPOSING = 229; // Safari's only sign that Enter has just confirmed a word in an input method

export class Input {
  constructor(root, send) {
    this.root = root;
    this.send = send;
    this.openLine = new OpenLine(root, (field, key) => (key === "Enter" ? this.entered(field) : this.useKey("escape")));
    root.addEventListener("click", (event) => this.clicked(event));
    // A phone that has scrolled down to its dialogue line would miss its go.
    root.addEventListener("animationstart", ({ target }) => {
      const focused = /** @type {HTMLInputElement} */ (document.activeElement);
      if (target.matches(".go.yours") && !focused.value) target.scrollIntoView({ block: "center" });
    });
    root.addEventListener("pointerdown", (event) => this.pressedDown(event));
    root.addEventListener("focusin", ({ target }) => !this.pointing && this.lift(target.closest(".hold")));
    root.addEventListener("focusout", () => !this.pointing && this.letGo());
    root.addEventListener("touchstart", () => (this.touchedAt = Date.now()), { passive: true });
    // A long press would otherwise open the phone's menu, and end the look.
    root.addEventListener("contextmenu", (event) => event.target.closest(".hold") && event.preventDefault());
    root.addEventListener("change", (event) => this.changed(event.target));
    // The browser sees no change in typing that a script put there, as for the open line. Nor does it if a field's old
    // value is typed again, but the server may have given the field another since.
    root.addEventListener("focusout", ({ target }) => target.edited && target.dataset.input && this.report(target));
    root.addEventListener("input", (event) => this.typed(event.target));
    root.addEventListener("keydown", (event) => {
      const composing = event.isComposing || event.keyCode === COMPOSING;
      const newLine = event.target.matches("textarea") && (event.shiftKey || !event.target.dataset.enter);
      if (event.key !== "Enter" || composing || newLine || this.openLine.held) return;
      if (event.target.matches("textarea")) event.preventDefault();
      this.entered(event.target);
    });
    this.listening = new AbortController();
    const { signal } = this.listening;
    document.addEventListener("keydown", (event) => this.shortcut(event), { signal });
    for (const ending of ["pointerup", "pointercancel", "blur"]) addEventListener(ending, () => this.letGo(), { signal });
  }

  stop() {
    this.listening.abort();
  }

  // CSS's :active cannot be trusted for a long press, so a cover is lifted from here.
  pressedDown(event) {
    this.pointing = true;
    // Pressing a button clears the selection in some browsers, and a whole paragraph would be sent for a few words.
    this.selected = event.target.closest("[data-sends]") ? selectedIn(event.target.closest(".passage")) : "";
    this.lift(event.target.closest(".hold"));
  }

  lift(cover) {
    this.held = cover;
    this.held?.setAttribute("data-held", "");
  }

  letGo() {
    this.held?.removeAttribute("data-held");
    this.held = null;
  }

  // What is half typed outlives a reload.
  keepDraft(field) {
    if (field.dataset.entry) remember(`draft ${field.dataset.entry}`, field.value);
  }

  // Gives a field that has just been drawn its value, unless the server has yet to hear of a newer one.
  fill(element, queue) {
    const { input, value, entry } = element.dataset;
    if (entry && !element.isConnected) element.value = recall(`draft ${entry}`) ?? "";
    if (element.dataset.focus && !element.isConnected) queueMicrotask(() => element.focus());
    if (element === this.held) element.setAttribute("data-held", "");
    const unsettled = element.edited || queue.some((click) => click.control === input);
    if (input && !unsettled && element.value !== value) element.value = value;
  }

  // Puts a line back where it was typed, and says whether it could. Two lines are never run together.
  giveBack(control, text) {
    const entry = [...this.root.querySelectorAll("[data-entry]")].find((each) => each.dataset.entry === control);
    if (!entry || entry.value) return false;
    entry.value = text;
    this.keepDraft(entry);
    return true;
  }

  // Each entry that is about someone, with whom it is about just now.
  subjects() {
    return [...this.root.querySelectorAll("[data-about]")].map((entry) => [entry, entry.dataset.about]);
  }

  // A number that was being typed for someone stays theirs when another screen moves on to the next person.
  keepSubjects(subjects) {
    for (const [entry, about] of subjects) {
      if (entry.dataset.about !== about && /^[-−+]?\d/.test(entry.value)) entry.value = `${about} ${entry.value}`;
    }
  }

  clicked(event) {
    // A passage that is "pickable" stands for its button, so that its words can be clicked or selected.
    const button = event.target.closest("button") ?? event.target.closest(".pickable")?.querySelector("[data-sends]");
    const { press, repeats, step, sends } = button?.dataset ?? {};
    const tapped = Date.now() - this.touchedAt < TAP_MS; // an older iPhone calls every tap a mouse's click
    const second = event.detail > 1 || (tapped && isSecondTap(this.lastClick, event));
    this.lastClick = event;
    // Where Space and Enter are shortcuts, they must not go to the button that the pointer last pressed.
    if (event.detail && this.root.querySelector("[data-key=space]")) event.target.closest("button")?.blur();
    // The second half of a double click must not land on whatever has appeared under the pointer.
    // On a passage's words it selects one of them, and so counts.
    const picksAWord = !event.target.closest("button") && !getSelection().isCollapsed;
    if (press && (!second || ((repeats || picksAWord) && press === this.pressed))) {
      this.pressed = press;
      this.openLine.pressed(button);
      const selected = (event.detail && this.selected) || selectedIn(button.closest(".passage"));
      this.send(press, sends === undefined ? "" : `${sends}\n${selected}`);
    }
    // A phone brings its keyboard up only during the tap itself.
    if (press && button.matches(".heard:not(.at-hand) [aria-pressed=false]")) this.root.querySelector(".typing input").focus();
    if (step) {
      const field = event.target.parentElement.querySelector("input");
      field.stepUp(Number(step));
      this.report(field);
    }
  }

  changed(field) {
    if (!field.edited && !field.matches("select")) return; // it has been sent, and its form may be gone
    this.report(field);
    if (this.pointing && field.matches("select")) field.blur(); // or the next shortcut would pick from the menu
  }

  typed(field) {
    this.keepDraft(field);
    field.edited = true;
    clearTimeout(this.pause);
    if (field.dataset.live) this.pause = setTimeout(() => this.report(field), TYPING_PAUSE_MS);
  }

  report(field) {
    clearTimeout(this.pause);
    field.edited = false;
    if (field.dataset.input) this.send(field.dataset.input, field.value, "field");
  }

  entered(field) {
    const { entry, enter, input } = field.dataset;
    if (entry && field.value.trim()) {
      const text = field.value;
      field.value = "";
      this.send(entry, text, "line");
      this.keepDraft(field);
    } else if (enter) {
      this.report(field);
      this.send(enter);
      if (field.closest(".open-line")) field.blur(); // so that the next key is a shortcut again
    } else if (input) {
      field.blur(); // the field is done with, and the shortcuts work again
    }
  }

  shortcut(event) {
    this.pointing = false;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (this.openLine.takes(event)) return event.preventDefault();
    if (event.target.matches("input, textarea, select")) {
      if (event.key !== "Escape") return;
      event.target.blur();
    }
    const key = event.key === " " ? "space" : event.key.toLowerCase();
    const pressesAButton = ["space", "enter"].includes(key) && event.target.matches(KEYBOARD_BUTTON);
    if (pressesAButton) return;
    if (this.useKey(key) || this.useKey(keyAtPlace(event))) event.preventDefault();
  }

  // Gives true if some control has this key.
  useKey(key) {
    const control = this.root.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!control) return false;
    this.openLine.pressed(control);
    if (control.dataset.press) this.send(control.dataset.press);
    else control.focus();
    return true;
  }
}

// As much of the selection as lies in a passage's own words. A word that it cuts counts whole.
function selectedIn(passage) {
  const words = passage?.querySelector(".written");
  const selection = getSelection();
  if (!words || selection.isCollapsed || !selection.getRangeAt(0).intersectsNode(words)) return "";
  const range = selection.getRangeAt(0).cloneRange();
  if (!words.contains(range.startContainer)) range.setStart(words, 0);
  if (!words.contains(range.endContainer)) range.setEnd(words, words.childNodes.length);
  const { startContainer: first, endContainer: last } = range;
  const cutsAWord = (node, offset) => offset > 0 && TWO_LETTERS.test(node.data?.slice(offset - 1, offset + 1) ?? "");
  while (cutsAWord(first, range.startOffset)) range.setStart(first, range.startOffset - 1);
  while (cutsAWord(last, range.endOffset)) range.setEnd(last, range.endOffset + 1);
  const copy = range.cloneContents();
  for (const block of copy.querySelectorAll(".written, td, th")) block.append(" ");
  return copy.textContent.trim();
}

// Not every phone counts its taps.
function isSecondTap(last, tap) {
  const soon = last && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
  return soon && Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP_PIXELS;
}

// The key that an English keyboard has in this place, for one whose own is a Russian я or a French é.
// Shift and a digit is the boom mic's, and must play no move when that is off.
function keyAtPlace({ key, code, shiftKey }) {
  if (code.startsWith("Digit")) return shiftKey ? "" : code.slice(-1);
  const foreignLetter = /^\p{L}$/u.test(key) && !/^[a-z]$/i.test(key);
  return foreignLetter && code.startsWith("Key") ? code.slice(-1).toLowerCase() : "";
}
