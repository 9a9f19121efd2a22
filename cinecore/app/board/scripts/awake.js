// Keeps the screen on during a game or a film. A browser allows that on the Director's computer, and over HTTPS.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | void>} */
let lock = null;

export function stayAwake(wanted) {
  isWanted = wanted;
  if (wanted && !lock && !document.hidden && navigator.wakeLock) {
    lock = navigator.wakeLock.request("screen").then(
      (held) => Object.assign(held, { onrelease: () => (lock = null) }),
      () => void (lock = null), // Safari wants a click first
    );
  }
  if (!wanted) lock?.then((held) => held && held.release());
}

// The browser lets go whenever the tab is hidden.
for (const chance of ["visibilitychange", "click"]) document.addEventListener(chance, () => stayAwake(isWanted));
