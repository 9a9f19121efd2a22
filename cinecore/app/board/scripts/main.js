// A board in the browser. It draws what the server describes and sends clicks back; there are no rules in here.

import { boom } from "./boom.js";
import { draw, partsOf } from "./drawing.js";
import { Input } from "./input.js";
import { play } from "./playback.js";
import { Projector } from "./projector.js";
import { Show } from "./show.js";
import { tickTimers } from "./timers.js";
import { Transport } from "./transport.js";

const PULSE_MS = 250;
const MARK = "Mark this moment";
const SIGNALS = ["Reloaded", "Shot ended"]; // which are sent as clicks are, though nobody has clicked
/** @type {WeakMap<Element, Board>} */
const boards = new WeakMap();

// Streamlit calls this each time the page has run.
export default function ({ data, parentElement, setTriggerValue }) {
  if (!boards.has(parentElement)) boards.set(parentElement, new Board(parentElement));
  const board = boards.get(parentElement);
  board.rerun = () => setTriggerValue("rerun", true);
  board.show(JSON.parse(data.json));
}

export class Board {
  /** @type {Show} */ projection;
  /** @type {Projector} */ projector;
  rerun = () => {};

  constructor(parent) {
    this.offline = parent.appendChild(banner("board-offline"));
    this.root = parent.appendChild(document.createElement("div"));
    this.warning = parent.appendChild(banner("board-warning"));
    this.parts = new Map();
    this.transport = new Transport(this);
    this.root.board = this; // for the boom mic, which belongs to no board
    this.input = new Input(this.root, (control, value) => this.send(control, value));
    this.root.addEventListener("click", ({ target }) => this.doJob(target.closest("[data-job]")?.dataset ?? {}));
    this.root.addEventListener("change", ({ target }) => target.dataset.photo && this.transport.sendPhoto(target));
    this.beat = setInterval(() => this.pulse(), PULSE_MS);
  }

  send(control, value) {
    if (control !== MARK || !boom.mark(this)) this.transport.send(control, value);
  }

  show(drawing) {
    const overtaken = drawing.connection === this.drawing?.connection && drawing.number <= this.drawing.number;
    if (overtaken) return;
    const isNewConnection = drawing.connection !== this.drawing?.connection;
    this.drawing = drawing;
    this.parts = new Map(partsOf(drawing.nodes).map(([, attributes, nodes]) => [attributes["data-part"], nodes]));
    if (isNewConnection) this.carryOn();

    this.clockBehind = drawing.now - Date.now();
    const style = `board ${drawing.style}`;
    if (this.root.className !== style) this.root.className = style; // setting it restyles the whole board
    this.root.dataset.revision = drawing.revision;
    this.setBusy(this.transport.queue.length > 0);
    // A guest is known by the token in the page's address, and the Director by a cookie.
    const token = new URLSearchParams(location.search).get("token");
    this.pass = new URLSearchParams(token ? { token } : { save: drawing.save });
    draw(this.root, drawing.nodes, {
      address: (source) => (source.startsWith("stored/") ? `${source}?${this.pass}` : source),
      dressed: (element) => this.input.fill(element, this.transport.queue),
    });
    if (!this.transport.queue.length) this.input.openLine.drawn();
    tickTimers(this.root, Date.now() + this.clockBehind);
    if (this.root.classList.contains("projected")) (this.projection ??= new Show(this.root)).drawn();
    if (this.projector || this.root.querySelector(".projector")) (this.projector ??= new Projector(this)).drawn();
    boom.keepReadings(this);
  }

  // After a reload, ask for what was half chosen on the connection before.
  carryOn() {
    if (this.projection) this.projection.newest = null; // it may be another save's, whose lines have other ids
    const earlier = remember(`connection ${location.pathname}`, this.drawing.connection);
    if (earlier && earlier !== this.drawing.connection) queueMicrotask(() => this.transport.send("Reloaded", earlier));
  }

  // What only the browser can do, and only in answer to a click.
  doJob({ job, address }) {
    if (job === "big screen") open(address, "cinecore-big-screen", "popup,width=1280,height=720")?.focus();
    if (job === "listen") boom.listen();
    if (job === "song") boom.toggleSong();
    if (job === "play") play(`${address}?${this.pass}`, () => this.warn("That recording cannot be played here."));
    if (job === "download") Object.assign(document.createElement("a"), { href: `${address}?${this.pass}`, download: "" }).click();
    if (job === "sound") this.projection.toggleSound();
    if (job === "full screen" && document.fullscreenElement) document.exitFullscreen();
    else if (job === "full screen") document.documentElement.requestFullscreen();
  }

  setBusy(busy) {
    this.root.setAttribute("aria-busy", busy);
  }

  warn(words) {
    this.warning.textContent = words;
  }

  sayIfOffline() {
    const clicks = this.transport.queue.filter((click) => !SIGNALS.includes(click.control));
    const waiting = clicks.map((click) => (click.value ? `“${click.value}”` : click.control));
    const rows = ["Cinecore cannot be reached, so this screen may be behind. It keeps trying."];
    if (waiting.length) rows.push(`Not sent yet: ${waiting.join(", ")}`);
    const words = this.transport.isOffline() ? rows.join("\n") : "";
    if (this.offline.textContent !== words) this.offline.textContent = words;
    // Streamlit's own dialog would block the screen, and blame the internet.
    if (words) /** @type {HTMLElement} */ (document.querySelector('[role="dialog"] button[aria-label="Close"]'))?.click();
  }

  async pulse() {
    if (!this.root.isConnected) {
      clearInterval(this.beat);
      this.input.stop();
      this.projector?.drawn();
      return;
    }
    tickTimers(this.root, Date.now() + this.clockBehind);
    this.sayIfOffline();
    const subjects = this.input.subjects();
    if (await this.transport.catchUp()) this.input.keepSubjects(subjects);
  }
}

// Keep a value for as long as this tab lasts, and give the one before it. Where site data is blocked, storage throws.
function remember(key, value) {
  try {
    const before = sessionStorage.getItem(key);
    sessionStorage.setItem(key, value);
    return before;
  } catch {
    return null;
  }
}

function banner(style) {
  const element = document.createElement("div");
  element.className = style;
  element.setAttribute("role", "alert");
  return element;
}
