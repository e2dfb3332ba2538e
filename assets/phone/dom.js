// Builds elements and patches the screen. Text only ever becomes text nodes, so no name can be markup.

// Set by a touch and not by a page, so a patch leaves it alone.
export const LIT = "data-lit";

/** An element. Attributes and children that are null, undefined or false are left out. */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  const given = (value) => value !== null && value !== undefined && value !== false;
  for (const [name, value] of Object.entries(attributes)) {
    if (given(value)) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter(given));
  return element;
}

/** One of the game's drawings. It is decoration: its owner has the label. */
export function sprite(name) {
  return name ? make("img", { src: `/art/${name}.svg`, alt: "", draggable: "false" }) : null;
}

/** Make `old` look like `fresh`, in place, so that a finger, the focus and a scroll all stay where they are. */
export function patch(old, fresh) {
  if (old.nodeName !== fresh.nodeName || old.dataset?.key !== fresh.dataset?.key) {
    old.replaceWith(fresh);
    return;
  }
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (name !== LIT && name !== "style" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const had = [...old.childNodes];
  const wanted = [...fresh.childNodes];
  wanted.forEach((child, index) => (had[index] ? patch(had[index], child) : old.append(child)));
  had.slice(wanted.length).forEach((child) => child.remove());
}
