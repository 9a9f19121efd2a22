// The few sound effects, which the server makes.

// A browser refuses until someone has clicked, and that is no fault.
export function playEffect(name) {
  if (name) new Audio(`art/${name}.wav`).play().catch(() => {});
}
