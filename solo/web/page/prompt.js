// The typed line, with its history and completion.

import { byId, make } from "./dom.js";

const MOST_SUGGESTIONS = 8;
const [input, listbox] = [byId("line", HTMLInputElement), byId("suggestions")];
/** @type {string[]} */
let history = [];
let back = 0; // How far back in the history the line is from.
/** @type {Suggestion[]} */
let offered = [];
let chosen = -1;
/** @type {(typed: string) => Promise<Suggestion[]>} */
let suggest = async () => [];

/** @param {Suggestion[]} suggestions @param {number} index */
function offer(suggestions, index = -1) {
  [offered, chosen] = [suggestions.slice(0, MOST_SUGGESTIONS), index];
  listbox.replaceChildren(
    ...offered.map((each, n) =>
      make("li", { role: "option", id: `option-${n}`, "aria-selected": n === chosen, click: () => accept(each) }, make("code", {}, each.word), make("small", {}, each.note)),
    ),
  );
  listbox.hidden = !offered.length;
  input.setAttribute("aria-expanded", String(offered.length > 0));
  input.setAttribute("aria-activedescendant", chosen < 0 ? "" : `option-${chosen}`);
}

async function complete() {
  const typed = input.value;
  const found = typed.trim() ? await suggest(typed) : [];
  if (typed === input.value) offer(found);
}

/** @param {Suggestion} suggestion */
function accept({ word, replaces }) {
  const typed = [...input.value];
  input.value = `${typed.slice(0, typed.length - replaces).join("")}${word} `;
  offer([]);
  input.focus();
  complete();
}

/** Ends a half-typed line with a word, as for a tap on the map. False if there is no such line. @param {string} word */
export function finishWith(word) {
  if (!/\S\s+$/.test(input.value)) return false;
  accept({ word, replaces: 0, note: "" });
  return true;
}

/** @param {string[]} lines */
export function remember(lines) {
  history = [...history, ...lines].filter((line, n, all) => line && line !== all[n - 1]).slice(-500);
  back = 0;
}

/** @param {KeyboardEvent} event */
function onKey({ key, shiftKey, isComposing }) {
  const step = key === "ArrowDown" ? 1 : key === "ArrowUp" ? -1 : 0;
  // Tab completes only a word that is begun, so that it can always leave the line.
  const wanted = offered[chosen] ?? (key === "Tab" && /\S$/.test(input.value) ? offered[0] : undefined);
  if (isComposing) return false;
  if (wanted && !shiftKey && (key === "Tab" || key === "Enter")) accept(wanted);
  else if (key === "Escape" && offered.length) offer([]);
  else if (step && offered.length) offer(offered, (Math.max(chosen, step < 0 ? 0 : -1) + step + offered.length) % offered.length);
  else if (step && (back || step < 0)) {
    back = Math.max(0, Math.min(history.length, back - step));
    input.value = history[history.length - back] ?? "";
  } else return false;
  return true;
}

/** @param {(line: string) => void} send @param {typeof suggest} suggester */
export function listen(send, suggester) {
  suggest = suggester;
  input.addEventListener("input", () => {
    chosen = -1;
    complete();
  });
  input.addEventListener("blur", () => offer([]));
  input.addEventListener("keydown", (event) => onKey(event) && event.preventDefault());
  listbox.addEventListener("mousedown", (event) => event.preventDefault());
  byId("prompt").addEventListener("submit", (event) => {
    event.preventDefault();
    const line = input.value.trim();
    input.value = "";
    offer([]);
    send(line);
  });
  // Typing anywhere on the page goes to the line.
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (/^\S$/.test(key) && !(ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"))) input.focus();
  });
}
