// A board in the browser. It draws what the server describes and sends clicks back; there are no rules in here.

import { stayAwake } from "./awake.js";
import { draw } from "./drawing.js";
import { Input } from "./input.js";
import { Outbox } from "./outbox.js";
import { Projector } from "./projector.js";
import { Show } from "./show.js";
import { Signs } from "./signs.js";
import { Socket } from "./socket.js";
import { playLine } from "./sound.js";
import { recall, remember } from "./storage.js";
import { tickTimers } from "./timers.js";

const PULSE_MS = 250;
const PHOTO_PATIENCE_MS = 60000;
const MARK = "Mark this moment";

export class Board {
  /** @type {Show} */ projection;
  /** @type {Projector} */ projector;
  rerun = () => {};

  // `whose` tells this board from the tab's others. `page` has what the Director's pages and a guest's do differently.
  constructor(parent, whose, address, page) {
    this.whose = whose;
    this.page = page;
    this.signs = new Signs(parent, whose);
    this.root = parent.appendChild(document.createElement("div"));
    this.root.board = this; // for the boom mic, which belongs to no board
    this.earlier = recall(`connection ${whose}`); // before a reload
    this.socket = new Socket(this, address);
    this.outbox = new Outbox(this);
    this.input = new Input(this.root, (control, value, kind) => this.send(control, value, kind));
    this.root.addEventListener("click", ({ target }) => this.doJob(target.closest("[data-job]")?.dataset ?? {}));
    this.root.addEventListener("change", ({ target }) => target.dataset.photo && this.sendPhoto(target));
    this.beat = setInterval(() => this.pulse(), PULSE_MS);
  }

  // The `kind` is "tap", "field" or "line", or "signal" if nobody has clicked.
  send(control, value = "", kind = "tap") {
    if (!this.drawing || (control === MARK && this.page.boom?.mark(this))) return;
    if (kind !== "signal") this.signs.refuse("");
    this.outbox.add(control, value, kind);
  }

  // Takes a drawing that has come with the page.
  hand(drawing) {
    const isNew = drawing.connection !== this.drawing?.connection;
    this.show(drawing);
    if (isNew) this.socket.open();
  }

  // What the socket's address must say.
  get introduction() {
    return { ...this.page.pass, connection: this.drawing?.connection ?? "", earlier: this.earlier ?? "" };
  }

  receive(frame) {
    if ("gone" in frame) {
      this.outbox.delayed();
      return this.page.gone(frame.gone);
    }
    if (frame.held) this.root.setAttribute("data-held", "");
    const click = "refused" in frame ? this.outbox.answered(frame) : null;
    if (frame.drawing) {
      this.earlier = null;
      this.page.here();
      this.root.removeAttribute("data-held");
      const subjects = this.input.subjects();
      if (frame.leaves) this.rerun();
      else this.show(frame.drawing);
      if (!click && !this.outbox.clicks.length) this.input.keepSubjects(subjects);
    }
    if (frame.givesBack) this.giveBack({ control: frame.givesBack[0], value: frame.givesBack[1], kind: "line" });
    if (click && frame.refused) this.refused(click, frame.refused);
    if (frame.download) download(frame.download[0], frame.download[1]);
    this.outbox.flush();
  }

  // By the time that a late click is refused, its sender may be looking elsewhere, so that notice stays.
  refused(click, why) {
    if (click.kind === "signal") return;
    if (click.late) return this.signs.keep(click, why);
    this.signs.refuse(why);
    if (click.kind === "line") this.giveBack(click, why);
  }

  giveBack(click, why = "") {
    if (!this.input.giveBack(click.control, click.value)) this.signs.keep(click, why);
  }

  show(drawing) {
    const before = this.drawing;
    if (drawing.connection === before?.connection && drawing.number <= before.number) return;
    this.drawing = drawing;
    if (drawing.revision !== before?.revision) this.signs.refuse("");

    this.clockBehind = drawing.now - Date.now();
    const style = `board ${drawing.style}`;
    if (this.root.className !== style) this.root.className = style; // setting it restyles the whole board
    this.root.dataset.revision = drawing.revision;
    this.setBusy();
    // A guest is known by the token in the page's address, and the Director by a cookie.
    this.pass = new URLSearchParams(this.page.pass ?? { save: drawing.save });
    draw(this.root, drawing.nodes, {
      address: (source) => (/^stored\/[^?]*$/.test(source) ? `${source}?${this.pass}` : source),
      dressed: (element) => this.input.fill(element, this.outbox.clicks),
    });
    if (drawing.connection !== before?.connection) this.reconnected();
    if (!this.outbox.clicks.length) this.input.openLine.drawn();
    tickTimers(this.root, Date.now() + this.clockBehind);
    if (this.projector || this.root.querySelector(".projector")) (this.projector ??= new Projector(this)).drawn();
    if (this.root.classList.contains("projected")) (this.projection ??= new Show(this)).drawn();
    else this.hasShown();
    stayAwake(this.root.matches(".wide, .projected") || Boolean(this.root.querySelector(".picture")));
    this.page.boom?.drawn(this);
  }

  reconnected() {
    remember(`connection ${this.whose}`, this.drawing.connection);
    if (this.projection) this.projection.newest = null; // it may be another save's, whose lines have other ids
    this.outbox.reconnected();
  }

  // All that is in the drawing has been seen. Phones wait for the big screen to say so.
  hasShown() {
    this.socket.shown = this.drawing.revision;
  }

  // Shows nothing, while the viewer has no right to it.
  clear() {
    this.root.replaceChildren();
    this.root.className = "";
    this.projector?.drawn();
  }

  // What only the browser can do, and only in answer to a click.
  doJob({ job, address }) {
    if (job === "big screen") open(address, "cinecore-big-screen", "popup,width=1280,height=720")?.focus();
    if (job === "listen") this.page.boom.listen();
    if (job === "song") this.page.boom.toggleSong();
    if (job === "play") playLine(`${address}?${this.pass}`, (trouble) => this.signs.refuse(trouble));
    if (job === "download") download(`${address}?${this.pass}`, "");
    if (job === "sound") this.projection.toggleSound();
    if (job === "full screen") this.toggleFullScreen();
  }

  toggleFullScreen() {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
    else this.signs.refuse("This browser does not let a page fill the screen. Use its own menu.");
  }

  async sendPhoto(picker) {
    const [body] = picker.files;
    if (!body) return;
    this.signs.refuse("");
    const patience = new AbortController();
    setTimeout(() => patience.abort(), PHOTO_PATIENCE_MS);
    try {
      const address = `board/photo?connection=${this.drawing.connection}`;
      const answer = await fetch(address, { method: "POST", body, signal: patience.signal });
      this.signs.refuse(await answer.text());
    } catch {
      this.signs.refuse("The file could not be sent. It may be too large.");
    }
    picker.value = ""; // or the same file could not be chosen again
  }

  setBusy() {
    this.root.setAttribute("aria-busy", this.outbox.clicks.length > 0);
  }

  pulse() {
    if (!this.root.isConnected) return this.close();
    tickTimers(this.root, Date.now() + this.clockBehind);
    this.socket.check();
    const isOffline = this.socket.isOffline();
    this.signs.offline(isOffline ? this.outbox.delayed() : null);
    if (isOffline) this.page.offline?.();
  }

  close() {
    clearInterval(this.beat);
    this.socket.close();
    this.input.stop();
    this.root.remove();
    this.signs.stack.remove();
    this.projector?.drawn();
    if (!document.querySelector(".board")) stayAwake(false);
  }
}

function download(href, name) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
