// Gives the keyboard to the line that the Director opens. Its form comes from the server, and a quick typist does not
// wait for that: keys pressed meanwhile are held for it, where they would otherwise be shortcuts.

export class OpenLine {
  // `finish` is given the field and the key, if an Enter or an Escape was among those held.
  constructor(root, finish) {
    this.root = root;
    this.finish = finish;
    this.held = null;
  }

  pressed(button) {
    this.selects = button.matches(".types-over");
    this.held = button.matches(".types-over, .types-on") ? [] : null;
  }

  // Gives true if the key has been dealt with.
  takes(event) {
    const { key, target } = event;
    if (this.held && key !== "Tab") {
      this.held.push(key);
      return true;
    }
    // On a Mac, End would only scroll.
    const allSelected = target === this.field() && target.selectionEnd - target.selectionStart === target.value.length;
    if (key !== "End" || event.shiftKey || !allSelected) return false;
    goToEnd(target);
    return true;
  }

  // The server has answered every click.
  drawn() {
    const [keys, field] = [this.held, this.field()];
    this.held = null;
    if (!keys || !field) return;
    field.focus();
    if (this.selects) field.select();
    else goToEnd(field);
    for (const key of keys) {
      if (key === "Enter" || key === "Escape") return this.finish(field, key);
      type(field, key);
    }
  }

  field() {
    return this.root.querySelector(".open-line textarea");
  }
}

function goToEnd(field) {
  field.setSelectionRange(field.value.length, field.value.length);
}

function type(field, key) {
  const { selectionStart: start, selectionEnd: end } = field;
  if (key === "End" || key === "ArrowRight") return goToEnd(field);
  if (key === "Backspace") field.setRangeText("", start === end ? Math.max(0, start - 1) : start, end, "end");
  else if ([...key].length === 1) field.setRangeText(key, start, end, "end");
  else return;
  field.edited = true;
}
