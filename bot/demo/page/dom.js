export const $ = (id) => document.getElementById(id);

/** An element. Strings among its children become text, never markup. */
export function el(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const button = (properties, ...children) =>
  el("button", { type: "button", ...properties }, ...children);

export const choice = (label, detail, onclick) =>
  button({ className: "choice", onclick }, el("span", {}, label), detail && el("small", {}, detail));

export const labelOf = (item) => [item.emoji?.name, item.label].filter(Boolean).join(" ");

let fading;
export function hint(text, seconds = 8) {
  clearTimeout(fading);
  Object.assign($("hint"), { textContent: text ?? "", hidden: !text });
  if (text && seconds) fading = setTimeout(hint, seconds * 1000);
}
