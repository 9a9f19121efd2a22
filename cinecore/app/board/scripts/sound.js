// All of a page's sound. WebKit lets a click unlock only the elements that it starts, so a few are used over and over.

const PLAYS_OGG = Boolean(new Audio().canPlayType('audio/ogg; codecs="opus"'));
// A Mac lists these among its voices, and Safari calls every one the default.
const JOKES =
  /eloquence|speech\.synthesis\.voice\.(?!alex)|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/i;

const recording = new Audio();
const effects = [new Audio(), new Audio(), new Audio()];
export const musicPlayers = [new Audio(), new Audio()];
let isUnlocked = false;

function unlock() {
  if (isUnlocked) return;
  isUnlocked = true;
  for (const player of [recording, ...effects, ...musicPlayers].filter(({ paused }) => paused)) {
    player.play().catch(() => {});
    player.pause();
  }
  const voice = voiceFor("", 0);
  if (voice && !speechSynthesis.speaking) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
}
for (const gesture of ["click", "keyup"]) addEventListener(gesture, unlock, { capture: true });

export function maySound() {
  return isUnlocked;
}

// `failed` is called if there is no sound, unless that is because another has taken its place.
function start(player, failed) {
  player.onerror = null;
  player.play().then(
    () => (player.onerror = failed),
    (error) => {
      if (error.name === "NotAllowedError") isUnlocked = false; // so the next click tries again
      if (error.name !== "AbortError") failed();
    },
  );
}

// Plays one of the few effects, which the server makes.
export function playEffect(name, failed) {
  if (!name || !isUnlocked) return;
  effects.push(effects.shift());
  effects[0].src = `art/${name}.wav`;
  start(effects[0], () => failed("This browser cannot play the sound."));
}

export function playRecording(address, from, speed, failed) {
  if (recording.dataset.address !== address || recording.error) {
    recording.dataset.address = address;
    recording.src = `${address}&at=${Date.now()}${PLAYS_OGG ? "" : "&wav"}`; // a line can be cut again
  }
  if (Math.abs(recording.currentTime - from) > 0.5) recording.currentTime = from;
  recording.playbackRate = speed;
  start(recording, failed);
}

// A second click on the same line stops it.
export function playLine(address, failed) {
  const stops = !recording.paused && recording.dataset.address === address;
  recording.pause();
  recording.dataset.address = "";
  if (!stops) playRecording(address, 0, 1, () => failed("This browser cannot play that recording."));
}

// Only a voice on this computer will do, since the others would send the script away.
export function voiceFor(language, number) {
  const suits = (one) => one.localService && one.lang.startsWith(language) && !JOKES.test(one.name) && !JOKES.test(one.voiceURI);
  const voices = window.speechSynthesis?.getVoices().filter(suits) ?? [];
  voices.sort((one, other) => Number(other.default) - Number(one.default));
  return voices[number % voices.length];
}

export function pauseRecording() {
  recording.pause();
}
