// Music that loops, and fades from one piece into the next.

import { maySound, musicPlayers } from "./sound.js";

const STEP_MS = 40;
const SOFTER_A_STEP = 0.25; // so that it is out of a voice's way at once
const SLOWLY_A_STEP = 0.03;
let wanted = { address: "", volume: 0 };
let timer = 0;

// With no address, the music fades out. `failed` is given the kind of a file that cannot be played.
export function playMusic(address = "", volume = 1, failed = console.warn) {
  if (!maySound()) address = "";
  if (address && address !== wanted.address) {
    const player = musicPlayers.reverse()[0];
    Object.assign(player, { src: address, loop: true, volume });
    player.dataset.volume = String(volume);
    player.play().catch((error) => error.name === "NotSupportedError" && kindOf(address).then(failed));
  }
  wanted = { address, volume };
  timer ||= setInterval(fade, STEP_MS);
}

// The volume is kept beside the player too, since an iPad's cannot be set.
function fade() {
  let isMoving = false;
  musicPlayers.forEach((player, place) => {
    const plays = place === 0 && wanted.address;
    const [now, goal] = [Number(player.dataset.volume ?? 0), plays ? wanted.volume : 0];
    const next = goal > now ? Math.min(goal, now + SLOWLY_A_STEP) : Math.max(goal, now - (plays ? SOFTER_A_STEP : SLOWLY_A_STEP));
    player.volume = next;
    player.dataset.volume = String(next);
    if (!plays && next === 0) player.pause();
    isMoving ||= next !== goal;
  });
  if (isMoving) return;
  clearInterval(timer);
  timer = 0;
}

async function kindOf(address) {
  const answer = await fetch(address, { headers: { range: "bytes=0-0" } }).catch(() => null);
  const kind = answer?.ok ? answer.headers.get("content-type").replace("audio/", "") : "";
  return { mpeg: "MP3", mp4: "M4A" }[kind] ?? kind.toUpperCase();
}
