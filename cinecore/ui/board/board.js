// Draws what the server describes, and sends it one click at a time. There are no rules in here.

const PULSE_MS = 250;
const PATIENCE_MS = 5000;
const RETRY_MS = 1000;
const TYPING_PAUSE_MS = 120;
const DOUBLE_TAP_MS = 300;
const boards = new WeakMap();

export default function ({ data, parentElement, setTriggerValue }) {
  if (!boards.has(parentElement)) boards.set(parentElement, new Board(parentElement));
  const board = boards.get(parentElement);
  board.rerun = () => setTriggerValue("rerun", true);
  board.update(JSON.parse(data.json));
}

class Board {
  constructor(parent) {
    this.root = parent.appendChild(document.createElement("div"));
    this.warning = parent.appendChild(document.createElement("div"));
    this.warning.className = "board-warning";
    this.warning.setAttribute("role", "alert");
    this.sender = Math.random().toString(36).slice(2);
    this.count = 0;
    this.queue = [];
    this.root.onclick = (event) => this.clicked(event);
    this.root.onpointerdown = () => (this.pointing = true);
    this.root.onchange = ({ target }) => this.changed(target);
    this.root.oninput = ({ target }) => this.typed(target);
    // A listener, since an onkeydown that returns false would swallow the key.
    this.root.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && this.entered(event.target));
    this.onKey = (event) => this.shortcut(event);
    document.addEventListener("keydown", this.onKey);
    this.beat = setInterval(() => this.pulse(), PULSE_MS);
  }

  update(data) {
    if (data.link === this.data?.link && data.number <= this.data.number) return; // overtaken on its way
    this.data = data;
    this.root.className = `board ${data.style}`;
    this.root.dataset.revision = data.revision;
    this.root.setAttribute("aria-busy", this.queue.length > 0);
    this.draw(this.root, data.nodes);
    this.tick();
  }

  // Changes the elements that are there rather than replacing them, so focus, typing and open menus survive.
  draw(parent, nodes) {
    const spare = [...parent.childNodes];
    const children = nodes.map((node) => {
      const text = typeof node === "string";
      const kind = text ? "text" : kindOf(node);
      const found = spare.findIndex((child) => child.kind === kind);
      const child = found >= 0 ? spare.splice(found, 1)[0] : text ? new Text() : document.createElement(node[0]);
      child.kind = kind;
      if (!unchanged(child.drawn, node)) text ? (child.data = node) : this.dress(child, node);
      child.drawn = node;
      return child;
    });
    for (const child of spare) child.remove();
    children.forEach((child, at) => parent.childNodes[at] === child || parent.insertBefore(child, parent.childNodes[at]));
  }

  dress(element, [tag, attributes, nodes]) {
    for (const name of element.getAttributeNames()) if (!(name in attributes)) element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) {
      if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
    }
    if (tag !== "output") this.draw(element, nodes);
    const { input, value, entry } = element.dataset;
    if (entry && !element.isConnected) element.value = sessionStorage.getItem(`draft ${entry}`) ?? "";
    const unsettled = element.edited || this.queue.some((click) => click.control === input);
    if (input && !unsettled && element.value !== value) element.value = value;
  }

  send(control, value = "") {
    this.warning.textContent = "";
    this.queue.push(this.message(control, value));
    this.flush();
  }

  message(control, value) {
    return { link: this.data.link, sender: this.sender, number: ++this.count, control, value, seen: this.data.revision };
  }

  // A click stays in the queue until the server has answered it. Sending it twice does no harm.
  async flush() {
    const click = this.queue[0];
    this.root.setAttribute("aria-busy", Boolean(click));
    if (!click || this.sending) return;
    this.sending = true;
    const answer = await post(click);
    this.sending = false;
    if (!answer) return; // the next pulse tries again
    this.queue.shift();
    if (answer.drawing?.leaves) this.rerun();
    else this.take(click, answer);
    if (answer.drawing?.givesBack) this.giveBack(...answer.drawing.givesBack);
    if (answer.trouble) {
      this.giveBack(click.control, click.value);
      this.warning.textContent = answer.trouble;
    }
    this.flush();
  }

  take({ link }, { drawing, trouble }) {
    if (link !== this.data.link) return;
    if (drawing) this.update(drawing);
    // Running the page again brings a new link, or says why there can be none. It may take a few tries to reconnect.
    if (trouble && !(Date.now() - this.triedAt < RETRY_MS)) {
      this.triedAt = Date.now();
      this.rerun();
    }
  }

  clicked(event) {
    const { target } = event;
    const { press, repeats, step } = target.closest("button")?.dataset ?? {};
    const second = event.detail > 1 || isSecondTap(this.lastClick, event);
    this.lastClick = event;
    // The second half of a double click must not land on whatever has appeared under the pointer.
    if (press && (!second || (repeats && press === this.pressed))) this.send((this.pressed = press));
    if (step) {
      const input = target.parentElement.querySelector("input");
      input.stepUp(Number(step));
      this.report(input);
    }
  }

  changed(input) {
    this.report(input);
    if (this.pointing && input.matches("select")) input.blur(); // or the next shortcut would pick from the menu
  }

  typed(input) {
    keepDraft(input);
    input.edited = true;
    clearTimeout(this.pause);
    if (input.dataset.live) this.pause = setTimeout(() => this.report(input), TYPING_PAUSE_MS);
  }

  report(input) {
    clearTimeout(this.pause);
    input.edited = false;
    if (input.dataset.input) this.send(input.dataset.input, input.value);
  }

  entered(input) {
    const { entry, enter } = input.dataset;
    if (entry && input.value.trim()) {
      this.send(entry, input.value);
      input.value = "";
      keepDraft(input);
    } else if (enter) {
      this.report(input);
      this.send(enter);
    } else if (input.dataset.input) {
      input.blur(); // the field is done with, and the shortcuts work again
    }
  }

  giveBack(control, text) {
    const input = [...this.root.querySelectorAll("[data-entry]")].find((each) => each.dataset.entry === control);
    if (!input) return;
    input.value = `${text} ${input.value}`.trim();
    keepDraft(input);
  }

  shortcut(event) {
    this.pointing = false;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const typing = event.target.matches("input, textarea, select");
    if (typing && event.key === "Escape") event.target.blur();
    else if (typing) return;
    const control = this.root.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
    if (!control) return;
    event.preventDefault();
    control.dataset.press ? this.send(control.dataset.press) : control.focus();
  }

  // Asks whether anyone else has changed the game, and has the board drawn again if so.
  async pulse() {
    if (!this.root.isConnected) {
      clearInterval(this.beat);
      document.removeEventListener("keydown", this.onKey);
      return;
    }
    this.tick();
    if (this.queue.length) return this.flush();
    if (this.asking || document.hidden) return;
    this.asking = true;
    const question = this.message("", "");
    const answer = await post(question);
    this.asking = false;
    if (!answer) return;
    const entries = [...this.root.querySelectorAll("[data-about]")].map((input) => [input, input.dataset.about]);
    this.take(question, answer);
    if (this.count > question.number) return; // the change may be this board's own
    for (const [input, about] of entries) {
      if (input.dataset.about !== about && /^[-−+]?\d/.test(input.value)) input.value = `${about} ${input.value}`;
    }
  }

  tick() {
    for (const timer of this.root.querySelectorAll(".timer")) {
      if (timer.started !== timer.dataset.started) Object.assign(timer, { started: timer.dataset.started, at: Date.now() });
      const left = Math.ceil(timer.dataset.seconds - (Date.now() - timer.at) / 1000);
      const words = left > 0 ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time!";
      if (timer.textContent !== words) timer.textContent = words;
    }
  }
}

// Not every phone counts its taps.
function isSecondTap(last, tap) {
  const soon = last && tap.pointerType === "touch" && tap.timeStamp - last.timeStamp < DOUBLE_TAP_MS;
  return soon && Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY) < 20;
}

// A half-typed line outlives a reload.
function keepDraft(input) {
  if (input.dataset.entry) sessionStorage.setItem(`draft ${input.dataset.entry}`, input.value);
}

// Gives nothing while the server is away. Streamlit tells the user of that, and reconnects.
async function post({ link, ...click }) {
  try {
    const request = { method: "POST", headers: { "board-link": link }, body: JSON.stringify(click) };
    const answer = await fetch("board", { ...request, signal: AbortSignal.timeout(PATIENCE_MS) });
    const text = await answer.text();
    return answer.ok ? { drawing: text ? JSON.parse(text) : null } : { trouble: text };
  } catch {
    return null;
  }
}

// A field never counts as unchanged, since something else may have been typed into it.
function unchanged(was, now) {
  if (typeof was !== "object" || typeof now !== "object") return was === now;
  const keys = Object.keys(now);
  return !now["data-input"] && keys.length === Object.keys(was).length && keys.every((key) => unchanged(was[key], now[key]));
}

function kindOf([tag, attributes]) {
  const control = attributes["data-input"] ?? attributes["data-entry"];
  return `${tag} ${control ?? (tag === "div" ? attributes.class.split(" ")[0] : "")}`;
}
