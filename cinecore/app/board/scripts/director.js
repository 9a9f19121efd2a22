// A board on one of the Director's pages, as a Streamlit component.

import { Board } from "./board.js";
import { boom } from "./boom.js";

const RELOAD_AFTER_MS = 10000;
/** @type {WeakMap<Element, Board>} */
const boards = new WeakMap();

// Streamlit calls this each time the page has run.
export default function ({ data, parentElement, setTriggerValue }) {
  const drawing = JSON.parse(data.json);
  const whose = `${data.name} ${drawing.save}`;
  if (boards.get(parentElement)?.whose !== whose) {
    boards.get(parentElement)?.close();
    boards.set(parentElement, newBoard(parentElement, whose));
  }
  const board = boards.get(parentElement);
  board.rerun = () => setTriggerValue("rerun", true);
  board.hand(drawing);
}

function newBoard(parent, whose) {
  let goneSince = null;
  const board = new Board(parent, whose, "board/director", {
    boom,
    here: () => (goneSince = null),
    // Running the page again brings a new connection, or says why there can be none.
    gone() {
      goneSince ??= Date.now();
      if (Date.now() - goneSince > RELOAD_AFTER_MS && boom.isIdle()) location.reload(); // Streamlit has given up
      else board.rerun();
    },
    // Streamlit's own dialog would block the screen, and blame the internet.
    offline: () => /** @type {HTMLElement} */ (document.querySelector('[role="dialog"] button[aria-label="Close"]'))?.click(),
  });
  return board;
}
