// Builds elements. Strings always become text nodes, so a player's name can never become markup.

export const find = (selector, within = document) => within.querySelector(selector);
export const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];
export const isShown = (node) => node.checkVisibility?.() ?? node.getClientRects().length > 0;

const isAbsent = (value) => value === null || value === undefined || value === false;
const present = (children) => children.flat().filter((child) => !isAbsent(child));

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node[name] = value;
    else if (!isAbsent(value)) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

/** An attribute or child that is null or false is left out, and a function is a handler such as `onclick`. */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function shape(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function choiceOf(options, chosen, attributes = {}) {
  const entries = options.map(([value, text]) => new Option(text, value, false, value === chosen));
  return element("select", attributes, entries);
}

export const field = (label, control) =>
  element("label", { class: "field" }, element("span", {}, label), control);

export function checkbox(label, checked, onChange, key = null) {
  const onchange = (event) => onChange(event.target.checked);
  const input = element("input", { type: "checkbox", checked, onchange, "data-key": key });
  return element("label", { class: "check" }, input, label);
}

/** Puts a node at a position given in fractions of its parent. */
export function placed(node, x, y) {
  node.style.left = `${x * 100}%`;
  node.style.top = `${y * 100}%`;
  return node;
}

/** Gives the keyboard's place to the node with the `data-key` of the one that is gone, or to the container. */
export function focusSuccessor(gone, container) {
  const same = findAll("[data-key]", container).find((node) => node.dataset.key === gone.dataset.key);
  let heir = same ?? container;
  // A container that has been left empty may be hidden, and then cannot take it.
  while (heir.parentElement && !isShown(heir)) heir = heir.parentElement;
  if (heir !== same) heir.tabIndex = -1;
  heir.focus({ preventScroll: true });
}

/** Replaces the children, and keeps the keyboard's place. */
export function refill(container, ...children) {
  const focused = container.contains(document.activeElement) && document.activeElement;
  container.replaceChildren(...present(children));
  if (focused && focused !== document.activeElement) focusSuccessor(focused, container);
}

/** Wraps `draw` so that it runs only when its arguments differ from last time, which keeps focus in place. */
export function whenChanged(draw) {
  let drawn;
  return (...values) => {
    const key = JSON.stringify([document.documentElement.lang, values]);
    if (key === drawn) return;
    drawn = key;
    draw(...values);
  };
}
