// Builds what the page shows. Text only ever becomes text nodes, so nothing that a customer typed is read as HTML.

export const $ = (id) => document.getElementById(id);
const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

// `name` is a tag with its classes, as in "span.badge.open".
export function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  node.append(...nodes(children));
  return node;
}

export function button(text, onClick, name = "button") {
  const node = element(name, text);
  node.type = "button";
  node.addEventListener("click", onClick);
  return node;
}

export function chip(text, isOn, onClick) {
  const node = button(text, onClick);
  node.setAttribute("aria-pressed", isOn);
  return node;
}

export const fill = (node, ...parts) => node.replaceChildren(...nodes(parts));
export const muted = (text) => element("span.muted", text);
export const plain = (value) => (typeof value === "string" ? value : JSON.stringify(value));
export const linkTo = (id) => `#conversation=${encodeURIComponent(id)}`;
export const shortTime = (time) => `${time.slice(5, 10)} ${time.slice(11, 16)}`; // in the domain's zone

export function part(title, items) {
  const rows = items.filter(Boolean).map((it) => element("li", it));
  return rows.length ? [element("h4", title), element("ul", rows)] : [];
}

export function saveFile(name, blob) {
  const link = Object.assign(element("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  URL.revokeObjectURL(link.href);
}

// Runs once typing has paused, and not on the letters from which an input method is still making a word.
export function onTyped(input, work) {
  let timer;
  const later = (event) => {
    clearTimeout(timer);
    if (!event.isComposing) timer = setTimeout(work, 200);
  };
  input.addEventListener("input", later);
  input.addEventListener("compositionend", later);
}

export function toast(...parts) {
  clearTimeout(toast.timer);
  fill($("toast"), parts);
  $("toast").hidden = false;
  toast.timer = setTimeout(() => ($("toast").hidden = true), 10000);
}
