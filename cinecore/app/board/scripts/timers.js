// Counts a board's timers down to the moments that the server has given.

// `now` is the time by the server's clock, since a phone's own may be set differently.
export function tickTimers(root, now) {
  for (const timer of root.querySelectorAll(".timer")) {
    const left = Math.ceil((timer.dataset.ends - now) / 1000);
    const words = left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time!";
    if (timer.textContent !== words) timer.textContent = words;
  }
}
