// Plays the shot that the server has put on the screen, and tells the server when it has ended.

import { playMusic } from "./music.js";
import { maySound, pauseRecording, playEffect, playRecording, voiceFor } from "./sound.js";

const AFTER_A_VOICE_MS = 300;
const CONTROLS_STAY_MS = 3000;

export class Projector {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.timers = [];
    this.played = 0;
    board.root.addEventListener("animationstart", ({ animationName }) => {
      if (animationName === "cinecore-reveal") this.playEffect();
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
    const state = picture && `${picture.dataset.timing} ${document.hidden} ${maySound()}`;
    if (state === this.state) return;
    const isNew = shot?.film !== this.shot?.film || shot?.cue !== this.shot?.cue;
    if (Boolean(shot) !== Boolean(this.shot) && !root.classList.contains("projected")) this.dimTheLights(Boolean(shot));
    this.halt();
    const hadAShot = Boolean(this.shot);
    this.state = state;
    this.shot = shot;
    if (isNew) this.played = 0;
    document.documentElement.toggleAttribute("data-silent", !maySound());

    const runs = shot && !shot.paused && !document.hidden;
    if (!runs || !shot.recording) pauseRecording();
    // The microphone may be keeping a line that the film waits for.
    const isSpoken = shot && (shot.recording || (shot.words && voiceFor(shot.language, shot.voice)));
    if (shot || hadAShot) playMusic(runs && shot.music ? shot.music : "", shot?.waits ? 0 : isSpoken ? shot.underSpeech : 1);
    if (!shot) return;
    for (const animation of picture.getAnimations({ subtree: true })) {
      if (isNew) animation.currentTime = 0;
      animation.playbackRate = shot.speed;
      if (!runs) animation.pause();
      else if (animation.playState === "paused") animation.play();
    }
    if (runs && isNew && !picture.querySelector(".now.reveals")) this.playEffect();
    if (runs && !shot.waits) this.play(shot);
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

  playEffect() {
    playEffect(this.shot?.effect, (trouble) => this.board.signs.refuse(trouble));
  }

  // One recording plays on through all of its line's shots. If it cannot be played, a voice reads the words.
  play(shot) {
    this.began = performance.now();
    const voice = maySound() && shot.words && voiceFor(shot.language, shot.voice);
    if (voice && !shot.recording) return this.speak(shot, voice);
    this.endAt(shot.seconds);
    if (!shot.recording || !maySound()) return;
    playRecording(`${shot.recording}?${this.board.pass}`, shot.from + this.played, shot.speed, () => {
      if (this.shot !== shot || !this.began) return;
      if (!maySound()) return this.drawn();
      if (!voice) return this.board.signs.refuse("This browser cannot play the recorded lines, and has no voice to read them.");
      this.timers.splice(0).forEach(clearTimeout);
      this.speak(shot, voice);
    });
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
    const ended = () => (this.board.root.isConnected ? this.board.send("Shot ended", String(cue), "signal") : this.drawn());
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
