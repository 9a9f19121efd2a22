// Turns clicks, taps, keys and typing into the names of a board's controls, and looks after half-typed text.

const TYPING_PAUSE_MS = 120;
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 20;

export class Input {
  constructor(root, send) {
    this.root = root;
    this.send = send;
    root.addEventListener("click", (event) => this.clicked(event));
    root.addEventListener("pointerdown", () => (this.pointing = true));
    root.addEventListener("change", (event) => this.changed(event.target));
    root.addEventListener("input", (event) => this.typed(event.target));
    root.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.entered(event.target);
    });
    this.onKey = (event) => this.shortcut(event);
    document.addEventListener("keydown", this.onKey);
  }

  stop() {
    document.removeEventListener("keydown", this.onKey);
  }

  // Gives a field that has just been drawn its value, unless the server has yet to hear of a newer one.
  fill(element, queue) {
    const { input, value, entry } = element.dataset;
    if (entry && !element.isConnected) element.value = sessionStorage.getItem(`draft ${entry}`) ?? "";
    const unsettled = element.edited || queue.some((click) => click.control === input);
    if (input && !unsettled && element.value !== value) element.value = value;
  }

  giveBack(control, text) {
    const entry = [...this.root.querySelectorAll("[data-entry]")].find((each) => each.dataset.entry === control);
    if (!entry) return;
    entry.value = `${text} ${entry.value}`.trim();
    keepDraft(entry);
  }

  // Each entry that is about someone, with whom it is about just now.
  subjects() {
    return [...this.root.querySelectorAll("[data-about]")].map((entry) => [entry, entry.dataset.about]);
  }

  // A number that was being typed for someone stays theirs when another screen moves on to the next person.
  keepSubjects(subjects) {
    for (const [entry, about] of subjects) {
      if (entry.dataset.about !== about && /^[-−+]?\d/.test(entry.value)) entry.value = `${about} ${entry.value}`;
    }
  }

  clicked(event) {
    const { press, repeats, step } = event.target.closest("button")?.dataset ?? {};
    const second = event.detail > 1 || isSecondTap(this.lastClick, event);
    this.lastClick = event;
    // The second half of a double click must not land on whatever has appeared under the pointer.
    if (press && (!second || (repeats && press === this.pressed))) {
      this.pressed = press;
      this.send(press);
    }
    if (step) {
      const field = event.target.parentElement.querySelector("input");
      field.stepUp(Number(step));
      this.report(field);
    }
  }

  changed(field) {
    this.report(field);
    if (this.pointing && field.matches("select")) field.blur(); // or the next shortcut would pick from the menu
  }

  typed(field) {
    keepDraft(field);
    field.edited = true;
    clearTimeout(this.pause);
    if (field.dataset.live) this.pause = setTimeout(() => this.report(field), TYPING_PAUSE_MS);
  }

  report(field) {
    clearTimeout(this.pause);
    field.edited = false;
    if (field.dataset.input) this.send(field.dataset.input, field.value);
  }

  entered(field) {
    const { entry, enter, input } = field.dataset;
    if (entry && field.value.trim()) {
      this.send(entry, field.value);
      field.value = "";
      keepDraft(field);
    } else if (enter) {
      this.report(field);
      this.send(enter);
    } else if (input) {
      field.blur(); // the field is done with, and the shortcuts work again
    }
  }

  shortcut(event) {
    this.pointing = false;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.target.matches("input, textarea, select")) {
      if (event.key !== "Escape") return;
      event.target.blur();
    }
    const control = this.root.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
    if (!control) return;
    event.preventDefault();
    if (control.dataset.press) this.send(control.dataset.press);
    else control.focus();
  }
}

// Not every phone counts its taps.
function isSecondTap(last, tap) {
  const soon = last && tap.pointerType === "touch" && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
  return soon && Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < DOUBLE_TAP_PIXELS;
}

// A half-typed line outlives a reload.
function keepDraft(field) {
  if (field.dataset.entry) sessionStorage.setItem(`draft ${field.dataset.entry}`, field.value);
}
