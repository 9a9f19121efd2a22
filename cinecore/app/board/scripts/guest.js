// A phone, or the big screen.

import { Board } from "./board.js";

const closed = document.getElementById("closed");
const token = new URLSearchParams(location.search).get("token") ?? "";

// The board keeps asking, so it comes back by itself if its player does.
const board = new Board(document.getElementById("room"), token, "board/guest", {
  token,
  here: () => (closed.hidden = true),
  gone(words) {
    closed.lastChild.textContent = words;
    closed.hidden = false;
    board.clear();
  },
});
board.socket.open();
