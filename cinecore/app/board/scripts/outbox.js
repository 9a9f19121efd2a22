// The clicks that the server has not answered. They go one at a time and in order, and outlast a reload.
// Each has a sender and a number, by which the server counts it once however often it is sent.

import { recall, remember } from "./storage.js";

const MOST_A_SECOND = 15; // the server refuses a phone that is much faster

export class Outbox {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.sender = Math.random().toString(36).slice(2);
    this.count = 0;
    this.clicks = (recall(`outbox ${board.whose}`) ?? []).map((click) => ({ ...click, late: true }));
    this.sentAt = [];
    this.isAwaited = false; // the first click is on its way
    this.questioned = null; // a line that is in the server's memory alone, until its question is answered
  }

  add(control, value, kind) {
    const { connection, number: drawing, revision: seen, stamp, meanings } = this.board.drawing;
    const click = { sender: this.sender, number: ++this.count, control, value, connection, drawing, seen, stamp, meanings };
    // Only the last of a field's values matters.
    const last = this.clicks[this.clicks.length - 1];
    const isOnItsWay = this.isAwaited && this.clicks.length === 1;
    if (kind === "field" && last?.control === control && !isOnItsWay) this.clicks.pop();
    this.clicks.push({ ...click, kind });
    this.flush();
    this.store();
  }

  flush() {
    const { socket } = this.board;
    this.board.setBusy();
    if (!this.clicks.length || this.isAwaited || !socket.isReady) return;
    this.sentAt = this.sentAt.filter((time) => Date.now() - time < 1000);
    if (this.sentAt.length >= MOST_A_SECOND) {
      clearTimeout(this.pause);
      this.pause = setTimeout(() => this.flush(), 100);
      return;
    }
    this.sentAt.push(Date.now());
    this.isAwaited = true;
    socket.send({ ...this.clicks[0], kind: undefined, late: undefined });
  }

  // Gives the click that a frame answers.
  answered(frame) {
    if (!this.isAwaited) return null;
    this.isAwaited = false;
    const click = this.clicks.shift();
    this.questioned = frame.asks ? click : null;
    this.store();
    return click;
  }

  cut() {
    this.isAwaited = false;
  }

  // The board has a new connection, as after a restart.
  reconnected() {
    this.delayed();
    if (this.questioned) this.board.giveBack(this.questioned);
    this.questioned = null;
  }

  // Notes that what is waiting has been held up, and gives it.
  delayed() {
    for (const click of this.clicks) click.late = true;
    return this.clicks.filter((click) => click.kind !== "signal");
  }

  store() {
    remember(`outbox ${this.board.whose}`, this.clicks.filter((click) => click.kind !== "signal"));
  }
}
