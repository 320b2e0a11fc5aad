// Every element is made here. Text goes in only as text nodes, so nobody's words are ever markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | (() => void)>} attributes A function is for a click.
 * @param {...(Node | string | false | null | undefined)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value || name.startsWith("aria-")) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`The page has no ${id}.`);
  return /** @type {Kind} */ (element);
}

/**
 * Sets CSS variables.
 * @template {HTMLElement} Kind
 * @param {Kind} element
 * @param {Record<string, number>} numbers
 */
export function sized(element, numbers) {
  for (const [name, value] of Object.entries(numbers)) element.style.setProperty(`--${name}`, String(value));
  return element;
}

/**
 * Redraws the children that differ. If that takes the focus, it goes to the control with the same key, or the first.
 * @param {HTMLElement} parent
 * @param {(Node | false | null | undefined)[]} children
 */
export function redraw(parent, children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  const [before, after] = [[...parent.children], children.filter((child) => !!child)];
  after.forEach((child, n) => {
    if (!before[n]) parent.append(child);
    else if (!before[n].isEqualNode(child)) before[n].replaceWith(child);
  });
  before.slice(after.length).forEach((child) => child.remove());
  if (!focused || focused.isConnected) return;
  const controls = [...parent.querySelectorAll("[data-key]")];
  const key = focused.getAttribute("data-key");
  const heir = controls.find((each) => each.getAttribute("data-key") === key) ?? parent.querySelector(".move") ?? controls[0];
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} separator @param {(string | false | null | undefined | 0)[]} parts */
export const joined = (separator, parts) => parts.filter(Boolean).join(separator);

/**
 * Reads a note in the browser's storage, or with a value writes it. Storage may be refused.
 * @param {"localStorage" | "sessionStorage"} area @param {string} key @param {string} [value]
 */
export function noted(area, key, value) {
  try {
    if (value !== undefined) window[area].setItem(`solo/${key}`, value);
    return window[area].getItem(`solo/${key}`) ?? "";
  } catch {
    return "";
  }
}
