// Plays the shot that the server has put on the screen, and tells the server when it has ended.

import { playEffect } from "./sounds.js";

const AFTER_A_VOICE_MS = 300;
const CONTROLS_STAY_MS = 3000;
const IN_STEP = 0.5; // seconds by which a recording may differ from the clock before it is moved

export class Projector {
  /** @param {import("./main.js").Board} board */
  constructor(board) {
    this.board = board;
    this.timers = [];
    this.played = 0;
    this.recording = new Audio();
    board.root.addEventListener("animationstart", ({ animationName }) => {
      if (animationName === "cinecore-reveal") playEffect(this.shot?.effect);
    });
    for (const click of ["click", "keyup"]) addEventListener(click, () => this.drawn()); // sound may now be allowed
    board.root.addEventListener("pointerdown", () => this.showTheControls());
    board.root.addEventListener("pointermove", () => this.showTheControls());
    document.addEventListener("visibilitychange", () => this.drawn());
    window.speechSynthesis?.getVoices(); // a browser looks for them only once it has been asked
  }

  // Called after each drawing. A film that nobody can see waits.
  drawn() {
    const { root } = this.board;
    const picture = root.isConnected ? root.querySelector("[data-timing]") : null;
    const shot = picture && JSON.parse(picture.dataset.timing);
    const maySound = navigator.userActivation?.hasBeenActive ?? true;
    const state = picture && `${picture.dataset.timing} ${document.hidden} ${maySound}`;
    if (state === this.state) return;
    const isNew = shot?.film !== this.shot?.film || shot?.cue !== this.shot?.cue;
    if (Boolean(shot) !== Boolean(this.shot) && !root.classList.contains("projected")) this.dimTheLights(Boolean(shot));
    this.halt();
    this.state = state;
    this.shot = shot;
    if (isNew) this.played = 0;
    document.documentElement.toggleAttribute("data-silent", !maySound);

    const runs = shot && !shot.paused && !document.hidden;
    if (!runs || !shot.recording) this.recording.pause();
    if (!shot) return;
    for (const animation of picture.getAnimations({ subtree: true })) {
      if (isNew) animation.currentTime = 0;
      animation.playbackRate = shot.speed;
      if (!runs) animation.pause();
      else if (animation.playState === "paused") animation.play();
    }
    if (runs && isNew && !picture.querySelector(".now.reveals")) playEffect(shot.effect);
    if (runs && !shot.waits) this.play(shot, maySound);
  }

  showTheControls() {
    clearTimeout(this.stirred);
    document.documentElement.setAttribute("data-stirred", "");
    this.stirred = setTimeout(() => document.documentElement.removeAttribute("data-stirred"), CONTROLS_STAY_MS);
  }

  dimTheLights(down) {
    const change = down ? document.documentElement.requestFullscreen?.() : document.fullscreenElement && document.exitFullscreen();
    change?.catch(() => {}); // it is allowed only just after a click
  }

  play(shot, maySound) {
    this.began = performance.now();
    const voice = maySound && shot.words && voiceFor(shot);
    if (shot.recording) this.playRecording(shot);
    if (voice && !shot.recording) this.speak(shot, voice);
    else this.endAt(shot.seconds);
  }

  // One recording plays on through all of its line's shots.
  playRecording(shot) {
    const { recording } = this;
    const address = `${shot.recording}?${this.board.pass}`;
    if (recording.dataset.address !== address) recording.src = recording.dataset.address = address;
    const place = shot.from + this.played;
    if (Math.abs(recording.currentTime - place) > IN_STEP) recording.currentTime = place;
    recording.playbackRate = shot.speed;
    recording.play().catch(() => {}); // the caption is still there
  }

  speak(shot, voice) {
    const speech = (this.speech = new SpeechSynthesisUtterance(shot.words));
    Object.assign(speech, { voice, lang: voice.lang, pitch: shot.pitch ** 2, rate: shot.speed });
    speech.onend = () => this.speech === speech && this.endAt(shot.shortest, AFTER_A_VOICE_MS);
    speech.onerror = () => this.speech === speech && this.endAt(shot.seconds);
    speechSynthesis.speak(speech);
    this.endAt(this.played + 2 * shot.seconds + 2); // some voices never say that they have finished
  }

  // End the shot once it has played for so many seconds.
  endAt(seconds, atLeastMs = 0) {
    const { cue, speed } = this.shot;
    const left = (1000 * (seconds - this.played)) / speed - (performance.now() - this.began);
    const ended = () => (this.board.root.isConnected ? this.board.transport.send("Shot ended", String(cue)) : this.drawn());
    this.timers.push(setTimeout(ended, Math.max(left, atLeastMs)));
  }

  halt() {
    this.timers.splice(0).forEach(clearTimeout);
    if (this.began) this.played += ((performance.now() - this.began) / 1000) * this.shot.speed;
    if (this.speech) {
      this.speech = null;
      speechSynthesis.cancel();
    }
    this.began = null;
  }
}

// Only a voice on this computer will do, since the others would send the script away.
function voiceFor({ language, voice }) {
  const local = window.speechSynthesis?.getVoices().filter((one) => one.localService && one.lang.startsWith(language)) ?? [];
  local.sort((one, other) => Number(other.default) - Number(one.default));
  return local[voice % Math.min(local.length, 4)]; // further down, some systems list bells and whispers
}
