// Turns the server's nodes into elements. A node is text, or [tag, attributes, nodes].
// Elements are changed rather than replaced, so that focus, typing, open menus and playing sounds survive.

// What every element of a kind has, and so need not come with each click's answer.
const USUAL = { button: { type: "button" }, span: { dir: "auto" } };

// `board.address` completes a picture's or a sound's address, and `board.dressed` is told of each element drawn.
export function draw(parent, nodes, board) {
  const spare = [...parent.childNodes];
  const children = nodes.map((node) => {
    const child = reuse(spare, node) ?? create(node);
    if (!unchanged(child.drawn, node)) dress(child, node, board);
    child.drawn = node;
    return child;
  });
  for (const child of spare) child.remove();
  children.forEach((child, place) => {
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place]);
  });
}

// The long parts of a drawing, which the server sends empty to a board that says it holds them.
export function partsOf(nodes) {
  return nodes.flatMap((node) => {
    if (typeof node === "string") return [];
    return node[1]["data-part"] ? [node] : partsOf(node[2]);
  });
}

function reuse(spare, node) {
  const identity = identityOf(node);
  const place = spare.findIndex((child) => child.identity === identity);
  return place < 0 ? null : spare.splice(place, 1)[0];
}

function create(node) {
  const child = typeof node === "string" ? new Text() : document.createElement(node[0]);
  child.identity = identityOf(node);
  return child;
}

// An element is only ever reused for a node of the same identity. A keyed node shares it with no other.
function identityOf(node) {
  if (typeof node === "string") return "text";
  const [tag, attributes] = node;
  const key = attributes["data-keyed"] ?? attributes["data-input"] ?? attributes["data-entry"];
  if (key !== undefined) return `${tag} keyed ${key}`;
  return tag === "div" ? `div ${attributes.class.split(" ")[0]}` : tag;
}

function dress(element, node, board) {
  if (typeof node === "string") {
    element.data = node;
    return;
  }
  const [tag, given, nodes] = node;
  const attributes = { ...USUAL[tag], ...given };
  if (given.src) attributes.src = board.address(given.src);
  for (const name of element.getAttributeNames()) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
  if (given["data-far"] && !element.firstChild) drawWhenSeen(element, () => draw(element, nodes, board));
  else if (tag !== "output") draw(element, nodes, board); // a timer writes its own text
  board.dressed(element);
}

function drawWhenSeen(element, drawIt) {
  element.watcher?.disconnect();
  element.watcher = new IntersectionObserver((sightings) => {
    if (!sightings.some((sighting) => sighting.isIntersecting)) return;
    element.watcher.disconnect();
    drawIt();
  });
  element.watcher.observe(element);
}

// A field never counts as unchanged, since something else may have been typed into it.
function unchanged(was, now) {
  if (typeof was !== "object" || typeof now !== "object") return was === now;
  if (now["data-input"]) return false;
  if (now[1]?.["data-part"]) return was[1]?.["data-part"] === now[1]["data-part"];
  const keys = Object.keys(now);
  return keys.length === Object.keys(was).length && keys.every((key) => unchanged(was[key], now[key]));
}
