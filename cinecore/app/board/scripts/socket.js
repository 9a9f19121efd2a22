// A board's WebSocket, which is opened again whenever it is lost. app/board/wire.py is the other end.

import { partsOf } from "./drawing.js";

const OFFLINE_AFTER_MS = 2500; // the server says something every second
const DEAD_AFTER_MS = 8000; // after a sleep or a cut, a socket may never say that it has closed
const RETRY_MS = 700;

export class Socket {
  /** @param {import("./board.js").Board} board */
  constructor(board, address) {
    this.board = board;
    this.address = address;
    this.shown = 0;
    this.heardAt = Date.now();
    this.isReady = false; // until its first drawing has come
    document.addEventListener("visibilitychange", () => this.sendReceipt());
  }

  open() {
    this.close();
    this.parts = partsIn(this.board.drawing);
    const address = new URL(this.address, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    address.search = String(new URLSearchParams({ ...this.board.introduction, holds: [...this.parts.keys()].join(" ") }));
    this.triedAt = Date.now();
    this.socket = new WebSocket(address);
    this.socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    this.socket.onclose = () => this.close();
  }

  close() {
    if (this.socket) this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = null;
    this.isReady = false;
    this.board.outbox.cut();
  }

  // Called several times a second.
  check() {
    const patience = this.socket ? DEAD_AFTER_MS : RETRY_MS;
    const since = this.socket ? Math.max(this.triedAt, this.heardAt) : this.triedAt;
    if (Date.now() - since > patience) this.open();
  }

  isOffline() {
    return Date.now() - this.heardAt > OFFLINE_AFTER_MS;
  }

  receive(frame) {
    this.heardAt = Date.now();
    if (frame.drawing) {
      for (const part of partsOf(frame.drawing.nodes)) part[2] = this.parts.get(part[1]["data-part"]) ?? part[2];
      this.parts = partsIn(frame.drawing);
      this.isReady = true;
    }
    this.board.receive(frame);
    this.sendReceipt();
  }

  sendReceipt() {
    // A hidden tab need not keep up, unless its microphone is keeping the lines of a table read.
    this.send({ shown: this.shown, hidden: document.hidden && !this.board.root.querySelector("[data-readings]") });
  }

  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }
}

function partsIn(drawing) {
  return new Map(partsOf(drawing?.nodes ?? []).map(([, attributes, nodes]) => [attributes["data-part"], nodes]));
}
