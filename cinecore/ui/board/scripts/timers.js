// Counts a board's timers down. Each starts again when the server gives it a new start.

export function tickTimers(root) {
  for (const timer of root.querySelectorAll(".timer")) {
    if (timer.started !== timer.dataset.started) {
      timer.started = timer.dataset.started;
      timer.since = Date.now();
    }
    const left = Math.ceil(timer.dataset.seconds - (Date.now() - timer.since) / 1000);
    const words = left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time!";
    if (timer.textContent !== words) timer.textContent = words;
  }
}
