// Builds elements. Strings always become text nodes, so a player's name can never become markup.

export const find = (selector, within = document) => within.querySelector(selector);
export const findAll = (selector, within = document) => [...within.querySelectorAll(selector)];

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function shape(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Puts a node at a position given in fractions of its parent. */
export function placed(node, x, y) {
  node.style.left = `${x * 100}%`;
  node.style.top = `${y * 100}%`;
  return node;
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
