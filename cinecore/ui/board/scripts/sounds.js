// The big screen's few sounds, made on the spot from noise and plain tones. They are off until someone asks.

export class Sounds {
  on = false;

  toggle() {
    this.on = !this.on;
    this.audio ??= new AudioContext(); // a browser allows it only after a click
    this.play("clapper");
  }

  play(name) {
    if (!this.on) return;
    if (name === "clapper") {
      this.noise(0, 0.07, 1900, 0.9);
      this.tone(0, 0.06, 320, "triangle", 0.5, 140);
    } else if (name === "card") {
      this.noise(0, 0.05, 4200, 0.35);
      this.noise(0.05, 0.04, 1200, 0.5);
    } else if (name === "thud") {
      this.tone(0, 0.4, 130, "sine", 0.9, 38);
      this.noise(0, 0.1, 260, 0.8);
    } else if (name === "sting") {
      for (const [start, length, note] of [[0, 0.16, 196], [0.2, 0.16, 233.1], [0.4, 0.9, 185]]) {
        this.tone(start, length, note, "sawtooth", 0.16);
        this.tone(start, length, note / 2, "triangle", 0.3);
      }
    } else if (name === "fanfare") {
      for (const [start, length, note] of [[0, 0.14, 392], [0.13, 0.14, 523.3], [0.26, 0.14, 659.3], [0.39, 0.8, 784]]) {
        this.tone(start, length, note, "triangle", 0.3);
        this.tone(start, length, note / 2, "square", 0.05);
      }
    }
  }

  tone(start, length, hertz, type, volume, fallsTo = hertz) {
    const source = new OscillatorNode(this.audio, { type, frequency: hertz });
    source.frequency.setValueAtTime(hertz, this.audio.currentTime + start);
    source.frequency.exponentialRampToValueAtTime(fallsTo, this.audio.currentTime + start + length);
    this.fadeOut(source, source, start, length, volume);
  }

  noise(start, length, hertz, volume) {
    const { sampleRate } = this.audio;
    const buffer = new AudioBuffer({ length: Math.ceil(length * sampleRate), sampleRate });
    buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
    const source = new AudioBufferSourceNode(this.audio, { buffer });
    const filter = new BiquadFilterNode(this.audio, { type: "bandpass", frequency: hertz });
    this.fadeOut(source, source.connect(filter), start, length, 2 * volume);
  }

  fadeOut(source, last, start, length, volume) {
    const at = this.audio.currentTime + start;
    const fader = new GainNode(this.audio);
    fader.gain.setValueAtTime(volume, at);
    fader.gain.exponentialRampToValueAtTime(0.001, at + length);
    last.connect(fader).connect(this.audio.destination);
    source.start(at);
    source.stop(at + length);
  }
}
