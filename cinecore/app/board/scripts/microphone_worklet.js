// Runs on the browser's sound thread, and hands the microphone's samples over in blocks of a twenty-fifth of a second.

registerProcessor(
  "blocks",
  class extends AudioWorkletProcessor {
    block = new Float32Array(Math.round(sampleRate / 25));
    filled = 0;

    /** @param {Float32Array[][]} inputs */
    process([[samples]]) {
      for (const sample of samples ?? []) {
        this.block[this.filled++] = sample;
        if (this.filled === this.block.length) {
          this.port.postMessage(this.block);
          this.filled = 0;
        }
      }
      return true;
    }
  },
);
