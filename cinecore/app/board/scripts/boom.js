// The boom mic. A tab has one, which outlives any board, so it listens on through clicks and changes of page.

import { Microphone } from "./microphone.js";

const HOLD_MS = 450; // a key that is down for longer is being held
const DOUBLE_MS = 350; // a double click counts once
const SAY_SO_MS = 500; // the answer brings the phones' taps
const LEVEL_MS = 100;
const RETRY_MS = 1000;
const PATIENCE_MS = 15000;
const TROUBLES = {
  NotAllowedError: "The microphone was refused. Allow it for this page in the browser's address bar, and try again.",
  NotFoundError: "No microphone is plugged in.",
  NotReadableError: "The microphone cannot be opened. Another program may be using it.",
};

class Boom {
  /** @type {HTMLElement} */ sign;

  constructor() {
    this.tab = Math.random().toString(36).slice(2);
    this.unsent = [];
    this.presses = new Map();
    this.state = "off";
    this.readUntil = 0;
    addEventListener("keydown", (event) => this.keyDown(event), { capture: true });
    addEventListener("keyup", (event) => this.letGo(event.code));
    addEventListener("pointerdown", (event) => event.button === 0 && this.press("pointer", event.target));
    for (const ending of ["pointerup", "pointercancel"]) addEventListener(ending, () => this.letGo("pointer"));
    addEventListener("blur", () => [...this.presses.keys()].forEach((by) => this.letGo(by)));
    // Enter and Space click a button with no pointer.
    addEventListener("click", ({ detail, target }) => detail === 0 && this.press("click", target) && this.letGo("click"));
    addEventListener("pagehide", () => this.state !== "off" && this.stop());
    addEventListener("beforeunload", (event) => (this.unsent.length || this.song) && event.preventDefault());
  }

  async listen() {
    if (this.state === "starting" || this.state === "on") return;
    if (!navigator.mediaDevices) {
      return this.say("A browser records only on the computer that runs Cinecore. Here, use the keyboard's dictation key.");
    }
    if (!window.AudioEncoder) return this.say("This browser cannot record. Use a recent Chrome, Edge, Firefox or Safari.");
    this.song = null;
    this.microphone = new Microphone(this.heard.bind(this), this.lost.bind(this));
    this.become("starting");
    try {
      await this.microphone.open();
      this.become("on");
    } catch (error) {
      this.stop();
      this.say(TROUBLES[error.name] ?? "The microphone could not be started.");
    }
  }

  stop() {
    this.microphone?.close();
    this.microphone = this.song = null;
    this.presses.clear();
    this.become("off");
  }

  // Gives true if a reload would lose nothing.
  isIdle() {
    return this.state === "off" && !this.unsent.length;
  }

  // What was heard before can still be kept.
  lost(why) {
    this.microphone?.close();
    this.become("lost");
    this.say(`${why} What it last heard can still be kept. Click Listen to start again.`);
  }

  become(state) {
    if (this.state === "on" && state !== "on") navigator.sendBeacon(`boom/listening?tab=${this.tab}&stopped`);
    this.state = document.documentElement.dataset.boom = state;
    this.saidSoAt = this.levelAt = -Infinity;
    this.say("");
  }

  // The sound keeps time here, since a hidden tab's timers are slowed down.
  heard(level) {
    const now = performance.now();
    if (this.state !== "on") return;
    this.peak = Math.max(this.peak ?? 0, level);
    if (now - this.levelAt >= LEVEL_MS) {
      this.sign.querySelector("meter").value = this.peak;
      Object.assign(this, { levelAt: now, peak: 0 });
    }
    if (now - this.saidSoAt >= SAY_SO_MS) {
      this.saidSoAt = now;
      this.fetchTaps().catch(() => {});
    }
  }

  async fetchTaps() {
    const query = new URLSearchParams({ tab: this.tab, save: this.save ?? "" });
    const answer = await fetch(`boom/listening?${query}`, { method: "POST" });
    for (const tap of await answer.json()) if (this.microphone?.count) this.keep(tap, "tap");
  }

  // Shift and a digit, by its place on the keyboard. Where that makes a sign that the board uses, the board has it.
  keyDown(event) {
    const { code, key, shiftKey, ctrlKey, metaKey, altKey, repeat, target } = event;
    if (!this.microphone || !code.startsWith("Digit") || target.matches("input, textarea, select")) return;
    const isHeld = this.presses.has(code);
    const taken = !/\d/.test(key) && document.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!isHeld && (!shiftKey || ctrlKey || metaKey || altKey || taken)) return;
    event.preventDefault();
    event.stopPropagation();
    if (!repeat) this.press(code, document.querySelector(`[data-speaker-key="${code.slice(-1)}"]`));
  }

  press(by, target) {
    const button = target?.closest?.("[data-speaker]");
    if (!button || !this.microphone || this.presses.has(by)) return false;
    const whose = { speaker: button.dataset.speaker, save: button.closest(".board").board.drawing.save, last_word: "lastWord" in button.dataset };
    const light = setTimeout(() => this.say(`Recording ${whose.speaker} until you let go.`), HOLD_MS);
    this.presses.set(by, { whose, light, at: performance.now(), hold: this.microphone.hold() });
    return true;
  }

  letGo(by) {
    if (!this.presses.has(by)) return;
    const { whose, light, at, hold } = this.presses.get(by);
    this.presses.delete(by);
    clearTimeout(light);
    const [song, last, now] = [this.song, this.lastKept, performance.now()];
    const doubled = whose.speaker === last?.speaker && now - last.at < DOUBLE_MS;
    this.lastKept = { speaker: whose.speaker, at: now };
    this.song = null;
    if (song) this.keep(whose, "song", song);
    else if (now - at >= HOLD_MS) this.keep(whose, "hold", hold);
    else if (!doubled) this.keep(whose, "tap", hold);
    this.microphone.release(hold);
  }

  toggleSong() {
    if (this.song) this.microphone.release(this.song);
    this.song = this.song ? null : this.microphone.hold();
    this.say("");
  }

  // Gives true if the moment is marked from here, with its sound.
  mark(board) {
    if (!this.microphone?.count) return false;
    this.keep({ speaker: "Director", save: board.drawing.save }, "mark");
    return true;
  }

  drawn(board) {
    this.save = board.drawing.save || this.save;
    this.keepReadings(board);
  }

  // In a table read, nothing is forgotten while a line is awaited, and each line that has been read is sent once.
  keepReadings(board) {
    const { awaited, readings = "[]" } = board.root.querySelector("[data-readings]")?.dataset ?? {};
    for (const reading of JSON.parse(readings).filter(({ ended }) => ended > this.readUntil)) {
      this.readUntil = reading.ended;
      if (this.microphone?.count) this.keep({ speaker: "Director", save: this.save, ...reading }, "hold");
    }
    if (awaited === this.awaited?.cue) return;
    this.microphone?.release(this.awaited?.hold);
    this.awaited = awaited && { cue: awaited, hold: this.microphone?.hold() };
  }

  keep(whose, how, hold) {
    const about = { ...whose, how, recording: crypto.randomUUID() };
    this.unsent.push({ ...this.microphone.take(hold), about });
    this.say("");
    this.flush();
  }

  // A recording stays here until the server has it, or has said that it never will. Sending it twice does no harm.
  async flush() {
    const [next] = this.unsent;
    if (!next || this.sending) return;
    this.sending = true;
    const { status, words } = await send(next);
    this.sending = false;
    if (status && status < 500) {
      this.unsent.shift();
      const unseen = !words && !next.about.line && !document.querySelector(".board .script");
      this.say(unseen ? `Kept in the script, for ${next.about.speaker}.` : words);
      return this.flush();
    }
    const count = this.unsent.length === 1 ? "A kept line is" : `${this.unsent.length} kept lines are`;
    this.say(`${words || "Cinecore cannot be reached."} ${count} waiting in this tab, so leave it open.`);
    setTimeout(() => this.flush(), RETRY_MS);
  }

  say(words) {
    this.sign ??= document.body.appendChild(newSign(() => this.stop(), () => this.say("")));
    const usual = this.song ? "Recording the song. When it ends, press its singer's key." : "";
    this.sign.querySelector("[role=alert]").textContent = words || usual;
    document.documentElement.toggleAttribute("data-song", Boolean(this.song));
  }
}

async function send({ sound, packets, pressedAt, ended, about }) {
  const query = new URLSearchParams({ ...about, packets, pressed_at: pressedAt, ago: (performance.now() - ended) / 1000 });
  try {
    const answer = await fetch(`boom/keep?${query}`, { method: "POST", body: sound, signal: AbortSignal.timeout(PATIENCE_MS) });
    return { status: answer.status, words: await answer.text() };
  } catch {
    return {};
  }
}

// It lies outside Streamlit's page, so that it is there on every one.
function newSign(stop, dismiss) {
  const sign = document.createElement("aside");
  sign.className = "boom-sign";
  sign.setAttribute("aria-label", "Microphone");
  sign.innerHTML = `<div class="live"><b>Listening</b><meter min="35" max="90" aria-label="Level"></meter>
    <button type="button" aria-label="Stop listening">Stop</button></div><p role="alert" title="Click to dismiss"></p>`;
  sign.querySelector("button").addEventListener("click", stop);
  sign.querySelector("p").addEventListener("click", dismiss);
  return sign;
}

export const boom = new Boom();
