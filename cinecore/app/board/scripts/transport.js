// Sends a board's clicks to the server one at a time, and asks whether anyone else has changed the game.

import { partsOf } from "./drawing.js";

const PATIENCE_MS = 5000;
const PHOTO_PATIENCE_MS = 60000;
const RETRY_MS = 1000;
const OFFLINE_AFTER_MS = 1200;

export class Transport {
  /** @param {import("./main.js").Board} board */
  constructor(board) {
    this.board = board;
    this.sender = Math.random().toString(36).slice(2);
    this.count = 0;
    this.queue = [];
    this.rerunAt = 0;
    this.unansweredSince = null;
  }

  isOffline() {
    return this.unansweredSince !== null && Date.now() - this.unansweredSince > OFFLINE_AFTER_MS;
  }

  async exchange(message) {
    this.unansweredSince ??= Date.now();
    const held = this.board.parts;
    const answer = await post({ ...message, holds: [...held.keys()] });
    if (answer) this.unansweredSince = null;
    for (const part of partsOf(answer?.drawing?.nodes ?? [])) part[2] = held.get(part[1]["data-part"]) ?? part[2];
    return answer;
  }

  send(control, value = "") {
    this.board.warn("");
    this.queue.push(this.message(control, value));
    this.board.input.keepDrafts(this.queue);
    this.flush();
  }

  async sendPhoto(picker) {
    const [photo] = picker.files;
    if (!photo) return;
    const { connection } = this.board.drawing;
    this.board.warn("");
    const answer = await fetchDrawing("board/photo", connection, photo, PHOTO_PATIENCE_MS);
    picker.value = ""; // or the same file could not be chosen again
    if (answer?.drawing) this.take({ connection }, answer);
    else this.board.warn(answer?.trouble ?? "The photo could not be sent. It may be too large.");
  }

  // Gives true if the server has answered, and no click of this board's own can have caused what it said.
  async catchUp() {
    if (this.queue.length) {
      this.flush();
      return false;
    }
    // A hidden tab need not keep up, unless its microphone is keeping the lines of a table read.
    if (this.asking || (document.hidden && !this.board.root.querySelector("[data-readings]"))) return false;
    this.asking = true;
    const question = this.message("", "");
    const answer = await this.exchange(question);
    this.asking = false;
    if (!answer) return false;
    this.take(question, answer);
    return this.count === question.number;
  }

  message(control, value) {
    const { connection, number, revision, version } = this.board.drawing;
    const onScreen = { drawing: number, seen: revision, version };
    return { connection, sender: this.sender, number: ++this.count, control, value, ...onScreen };
  }

  // A click stays in the queue until the server has answered it. Sending it twice does no harm.
  async flush() {
    const click = this.queue[0];
    this.board.setBusy(Boolean(click));
    if (!click || this.sending) return;
    this.sending = true;
    const answer = await this.exchange(click);
    this.sending = false;
    if (!answer) return; // the next pulse tries again
    this.queue.shift();
    this.board.input.keepDrafts(this.queue);
    if (answer.drawing?.leaves) this.board.rerun();
    else this.take(click, answer);
    if (answer.drawing?.givesBack) this.board.input.giveBack(...answer.drawing.givesBack);
    if (answer.trouble) {
      this.board.input.giveBack(click.control, click.value);
      this.board.warn(answer.trouble);
    }
    this.flush();
  }

  take({ connection }, { drawing = null, trouble = "" }) {
    if (connection !== this.board.drawing.connection) return;
    if (drawing) this.board.show(drawing);
    // Running the page again brings a new connection, or says why there can be none. That may take a few tries.
    if (trouble && Date.now() - this.rerunAt >= RETRY_MS) {
      this.rerunAt = Date.now();
      this.board.rerun();
    }
  }
}

function post({ connection, ...click }) {
  return fetchDrawing("board", connection, JSON.stringify(click), PATIENCE_MS);
}

// Gives nothing while the server cannot be reached.
async function fetchDrawing(address, connection, body, patience) {
  try {
    const request = { method: "POST", headers: { "board-connection": connection }, body };
    const answer = await fetch(address, { ...request, signal: AbortSignal.timeout(patience) });
    const text = await answer.text();
    if (!answer.ok) return { trouble: text };
    return { drawing: text ? JSON.parse(text) : null };
  } catch {
    return null;
  }
}
