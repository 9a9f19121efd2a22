// Plays the big screen's moments, each once and in turn, and makes its words fit.

import { playMusic } from "./music.js";
import { playEffect } from "./sound.js";

// Once the table has gone on, a moment loses most of the time for which it holds its result.
const HURRY_MS = 1800;
const SHORTEST_MS = 1200;
const MOST_OVERTAKEN = 2;
const SMALLEST = 0.3;
const STEP_MS = 700; // as in show.css
const APPLAUSE_MS = 4000; // likewise
const TO_TAKE_IT_IN_MS = 300;

export class Show {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    const { root } = board;
    this.board = board;
    this.root = root;
    this.soundIsOn = false; // until someone asks
    this.queue = [];
    this.batch = 0;
    this.newest = null;
    this.cheered = this.applauseEnds = 0;
    // A sound goes with the start of its element's entrance, so the two cannot drift apart.
    root.addEventListener("animationstart", ({ target }) => this.sound(target.dataset.sound));
    new ResizeObserver(() => this.fit()).observe(root);
    document.fonts.addEventListener("loadingdone", () => this.fit());
  }

  // Called after each drawing. What had happened before this screen was opened is not played.
  drawn() {
    this.applaud();
    const lines = [...this.root.querySelectorAll(".moment")].map((moment) => Number(moment.dataset.line));
    const fresh = this.newest === null ? [] : lines.filter((line) => line > this.newest);
    this.newest = Math.max(this.newest ?? 0, ...lines);
    if (fresh.length) {
      this.batch += 1;
      const overtaken = this.queue.filter(({ batch }) => batch === this.batch - 1).slice(-MOST_OVERTAKEN);
      this.queue = [...overtaken, ...fresh.map((line) => ({ line, batch: this.batch }))];
    }
    this.advance();
    this.playTheScenesMusic();
    this.tellThePhones();
    this.root.querySelector("[data-job=sound]")?.setAttribute("aria-pressed", this.soundIsOn);
    this.fit();
  }

  // A film has its own.
  playTheScenesMusic() {
    if (this.root.querySelector("[data-timing]")) return;
    const address = this.soundIsOn && this.root.querySelector("[data-music]")?.dataset.music;
    const failed = (kind) => this.board.signs.refuse(`This browser cannot play the Scene's music, which is ${kind || "missing"}. Try an MP3.`);
    playMusic(address ? `${address}?${this.board.pass}` : "", 1, failed);
  }

  applaud() {
    const applause = this.root.querySelector(".applause");
    const line = Number(applause?.dataset.line ?? 0);
    if (this.newest !== null && line > this.cheered) this.applauseEnds = Date.now() + APPLAUSE_MS;
    this.cheered = this.newest === null ? line : Math.max(this.cheered, line);
    applause?.toggleAttribute("data-applauding", Date.now() < this.applauseEnds);
  }

  toggleSound() {
    this.soundIsOn = !this.soundIsOn;
    this.sound("clapper");
    this.drawn();
  }

  sound(effect) {
    if (this.soundIsOn) playEffect(effect, (trouble) => this.board.signs.refuse(trouble));
  }

  // The phones keep a result back until the last thing in the last moment has turned up here.
  tellThePhones() {
    clearTimeout(this.telling);
    if (this.queue.length > 1) return;
    const steps = [...(this.element()?.querySelectorAll(".later") ?? [])].map((one) => one.style.getPropertyValue("--steps"));
    const last = STEP_MS * Math.max(0, ...steps.map(Number));
    const left = last ? this.queue[0].began + last + TO_TAKE_IT_IN_MS - Date.now() : 0;
    this.telling = setTimeout(() => {
      this.board.hasShown();
      this.board.socket.sendReceipt();
    }, left);
  }

  advance() {
    clearTimeout(this.timer);
    while (this.queue.length && !(this.timeLeft() > 0)) {
      this.element()?.removeAttribute("data-playing");
      this.queue.shift();
    }
    for (const playing of this.root.querySelectorAll("[data-playing]")) {
      if (playing !== this.element()) playing.removeAttribute("data-playing");
    }
    if (!this.queue.length) return this.root.removeAttribute("data-moment");
    const playing = this.element();
    playing.setAttribute("data-playing", "");
    // For the stylesheets, since older browsers have no :has().
    this.root.dataset.moment = `${playing.className} ${playing.querySelector(".later") ? "suspense" : ""}`;
    this.timer = setTimeout(() => this.drawn(), this.timeLeft());
  }

  // Of the first moment in the queue. One that has been undone has no element, and no time.
  timeLeft() {
    const [moment] = this.queue;
    const element = this.element();
    if (!element) return 0;
    moment.began ??= Date.now();
    const whole = 1000 * element.dataset.seconds;
    const overtaken = moment.batch < this.batch;
    return moment.began + (overtaken ? Math.max(SHORTEST_MS, whole - HURRY_MS) : whole) - Date.now();
  }

  element() {
    return this.queue.length ? this.root.querySelector(`.moment[data-line="${this.queue[0].line}"]`) : null;
  }

  fit() {
    for (const room of this.root.querySelectorAll(".fit")) {
      if (!room.clientWidth) continue;
      const text = room.firstElementChild;
      text.style.fontSize = "";
      text.style.overflowWrap = "normal"; // a word is broken only when it cannot be made small enough
      let scale = 1;
      while (overflows(room, text) && scale > SMALLEST) {
        scale *= 0.92;
        text.style.fontSize = `${scale}em`;
        if (scale < 0.55) text.style.overflowWrap = "anywhere";
      }
    }
  }
}

function overflows(room, text) {
  return text.offsetHeight > room.clientHeight + 1 || text.scrollWidth > room.clientWidth + 1;
}
