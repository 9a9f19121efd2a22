// A phone, or the big screen.

import { Board } from "./board.js";

const closed = document.getElementById("closed");
const room = document.getElementById("room");
const query = new URLSearchParams(location.search);
const token = query.get("token") ?? "";
const pass = query.has("watching") ? { token, watching: "" } : { token };

// A friend who is away cannot see the big screen, so their page has one of its own.
const bigScreen = Object.assign(document.createElement("iframe"), { id: "from-afar", title: "The big screen" });
bigScreen.allow = "fullscreen; autoplay";
bigScreen.src = `big-screen?${new URLSearchParams({ token, watching: "" })}`;

// The board keeps asking, so it comes back by itself if its player does.
const board = new Board(room, Object.values(pass).join(" "), "board/guest", {
  pass,
  here() {
    closed.hidden = true;
    if (room.dataset.isAway === "true" && !bigScreen.isConnected) room.prepend(bigScreen);
  },
  gone(words) {
    bigScreen.remove();
    closed.lastChild.textContent = words;
    closed.hidden = false;
    board.clear();
  },
});
board.socket.open();
