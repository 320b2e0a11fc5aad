// The story: each command, and the engine's styled text in reply.

import { byId, make, sized } from "./dom.js";

const MOST_SHOWN = 200;
const story = byId("story");

/** @param {Block} block */
function paragraph({ spans, fixed, indent, hang, beside }) {
  const words = spans.map(([, text]) => text).join("");
  const isTable = (hang > 0 || beside) && /\S {2,}\S/.test(words);
  const style = spans[0]?.[0] ?? "";
  const isHeading = ["title", "heading"].includes(style) && !fixed && !isTable && words.length < 200;
  const kind = fixed ? "drawing" : isTable ? "table" : isHeading || style === "hint" ? `is-${style}` : "";
  const parts = spans.map(([own, text]) => {
    if (own === "command") return make("code", {}, text.replace(/^`(.*)`$/, "$1"));
    return own ? make("span", { class: own }, text) : text;
  });
  return sized(make(isHeading ? "h2" : "p", { class: kind }, ...parts), { indent, hang: isTable ? hang : 0 });
}

/** @param {Told} told @param {boolean} ok */
function exchange({ typed, text }, ok) {
  const element = make("section", { class: ok ? "" : "refused" }, typed && make("p", { class: "typed" }, typed));
  let apart = true;
  for (const block of text) {
    if (block.spans.length) element.appendChild(paragraph(block)).classList.toggle("apart", apart);
    apart = !block.spans.length;
  }
  return element;
}

/** Starts afresh, from what was told before. @param {Told[]} earlier */
export function retell(earlier) {
  story.ariaLive = "off";
  story.replaceChildren(...earlier.map((told) => exchange(told, true)));
}

/** @param {Told} told @param {boolean} ok */
export function tell(told, ok) {
  const latest = story.appendChild(exchange(told, ok));
  while (story.childElementCount > MOST_SHOWN) story.firstElementChild?.remove();
  if (story.ariaLive === "off") setTimeout(() => (story.ariaLive = "polite"));
  return latest;
}
