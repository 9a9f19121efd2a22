// Plays the big screen's moments, each once and in turn, and makes its words fit.

import { playEffect } from "./sounds.js";

// Once the table has gone on, a moment loses most of the time for which it holds its result.
const HURRY_MS = 1800;
const SHORTEST_MS = 1200;
const MOST_OVERTAKEN = 2;
const SMALLEST = 0.3;

export class Show {
  constructor(root) {
    this.root = root;
    this.soundIsOn = false; // until someone asks
    this.queue = [];
    this.batch = 0;
    this.newest = null;
    // A sound goes with the start of its element's entrance, so the two cannot drift apart.
    root.addEventListener("animationstart", ({ target }) => this.soundIsOn && playEffect(target.dataset.sound));
    new ResizeObserver(() => this.fit()).observe(root);
    document.fonts.addEventListener("loadingdone", () => this.fit());
  }

  // Called after each drawing. What had happened before this screen was opened is not played.
  drawn() {
    const lines = [...this.root.querySelectorAll(".moment")].map((moment) => Number(moment.dataset.line));
    const fresh = this.newest === null ? [] : lines.filter((line) => line > this.newest);
    this.newest = Math.max(this.newest ?? 0, ...lines);
    if (fresh.length) {
      this.batch += 1;
      const overtaken = this.queue.filter(({ batch }) => batch === this.batch - 1).slice(-MOST_OVERTAKEN);
      this.queue = [...overtaken, ...fresh.map((line) => ({ line, batch: this.batch }))];
    }
    this.advance();
    this.root.querySelector("[data-job=sound]")?.setAttribute("aria-pressed", this.soundIsOn);
    this.fit();
  }

  toggleSound() {
    this.soundIsOn = !this.soundIsOn;
    if (this.soundIsOn) playEffect("clapper");
    this.drawn();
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
    if (!this.queue.length) return;
    this.element().setAttribute("data-playing", "");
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
