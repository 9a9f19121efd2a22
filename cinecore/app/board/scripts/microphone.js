// The microphone, as a row of Opus packets with the loudness of each. Only the last half minute is remembered.

const PACKETS_A_SECOND = 50;
const REMEMBERED = 30 * PACKETS_A_SECOND;
const BEFORE_A_HOLD = 15 * PACKETS_A_SECOND;
const LONGEST = 600 * PACKETS_A_SECOND;
const OPUS = { codec: "opus", numberOfChannels: 1, bitrate: 20000, opus: { frameDuration: 20000 } };
// A call's filters are made for one person close by, and would take the far end of the table for noise.
const WANTED = { channelCount: 1, echoCancellation: false, noiseSuppression: false, autoGainControl: true };

export class Microphone {
  // `heard` is told the loudness of each block, from 0 to 100, and `lost` why there will be no more.
  constructor(heard, lost) {
    this.heard = heard;
    this.lost = lost;
    this.packets = [];
    this.levels = [];
    this.unencoded = [];
    this.count = 0;
    this.held = new Set();
  }

  async open() {
    this.stream = await navigator.mediaDevices.getUserMedia({ audio: WANTED });
    const [track] = this.stream.getAudioTracks();
    track.addEventListener("ended", () => this.lost("The microphone has been unplugged, or taken away."));
    this.connect();
    this.encoder = new AudioEncoder({
      output: (packet) => this.remember(packet),
      error: () => this.lost("This browser has failed to record."),
    });
    this.encoder.configure({ ...OPUS, sampleRate: this.context.sampleRate });
    await this.context.audioWorklet.addModule(new URL("microphone_worklet.js", import.meta.url));
    /** @type {AudioWorkletNodeOptions} */
    const mono = { channelCount: 1, channelCountMode: "explicit", numberOfOutputs: 0 };
    const blocks = new AudioWorkletNode(this.context, "blocks", mono);
    let samplesSoFar = 0;
    blocks.port.onmessage = ({ data }) => {
      this.encode(data, samplesSoFar);
      samplesSoFar += data.length;
    };
    this.source.connect(blocks);
  }

  // Safari's encoder may garble any rate but 48 kHz. Firefox gives a microphone only at the device's own.
  connect(options = { sampleRate: 48000 }) {
    this.context = new AudioContext(options);
    try {
      this.source = this.context.createMediaStreamSource(this.stream);
    } catch (error) {
      if (!options.sampleRate) throw error;
      this.context.close();
      this.connect({ sampleRate: undefined });
    }
  }

  close() {
    for (const track of this.stream?.getTracks() ?? []) track.stop();
    if (this.encoder?.state === "configured") this.encoder.close();
    if (this.context?.state !== "closed") this.context?.close();
  }

  encode(data, samplesSoFar) {
    if (this.encoder.state !== "configured") return;
    const { sampleRate } = this.context;
    const half = data.length >> 1;
    const levels = [loudness(data.subarray(0, half)), loudness(data.subarray(half))];
    this.unencoded.push(...levels);
    const timestamp = Math.round((1e6 * samplesSoFar) / sampleRate);
    const block = new AudioData({ format: "f32", sampleRate, numberOfChannels: 1, numberOfFrames: data.length, timestamp, data });
    this.encoder.encode(block);
    block.close();
    this.heard(Math.max(...levels));
  }

  remember(chunk) {
    const packet = new Uint8Array(chunk.byteLength);
    chunk.copyTo(packet);
    this.packets.push(packet);
    this.levels.push(this.unencoded.shift() ?? 0);
    this.count++;
    this.lastHeard = performance.now();
    const needed = Math.max(REMEMBERED, ...[...this.held].map(({ at }) => this.count - at + BEFORE_A_HOLD));
    const surplus = this.packets.length - Math.min(needed, LONGEST);
    for (const row of [this.packets, this.levels]) row.splice(0, surplus);
  }

  // Forgets nothing from now on, until what it gives is passed to `take` or `release`.
  hold() {
    const hold = { at: this.count };
    this.held.add(hold);
    return hold;
  }

  release(hold) {
    this.held.delete(hold);
  }

  // Gives all that is remembered: the levels, and then each packet after its length.
  take(hold) {
    this.release(hold);
    const sound = new Uint8Array(this.packets.reduce((size, packet) => size + 3 + packet.length, 0));
    sound.set(this.levels);
    let place = this.levels.length;
    for (const packet of this.packets) {
      sound.set([packet.length >> 8, packet.length], place);
      sound.set(packet, place + 2);
      place += 2 + packet.length;
    }
    const first = this.count - this.packets.length;
    return {
      sound,
      packets: this.packets.length,
      pressedAt: Math.max(0, (hold?.at ?? this.count) - first) / PACKETS_A_SECOND,
      ended: this.lastHeard ?? performance.now(),
    };
  }
}

// In decibels, where 100 is the loudest that there can be.
function loudness(samples) {
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  return Math.max(0, Math.min(100, Math.round(100 + 10 * Math.log10(power))));
}
