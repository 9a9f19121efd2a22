// Plays one recorded line at a time. The player is no part of a board, so no drawing interrupts it.

/** @type {HTMLAudioElement} */
let player = null;

// A second click on the same line stops it. `failed` is called if it cannot be played.
export function play(address, failed) {
  const stops = player && !player.paused && player.dataset.address === address;
  player?.pause();
  if (stops) return;
  player = new Audio(`${address}&at=${Date.now()}`); // a browser keeps sounds by address, and a line can be cut again
  player.dataset.address = address;
  player.play().catch((error) => error.name !== "AbortError" && failed());
}
