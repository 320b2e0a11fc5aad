// The map of a fight: a grid of squares to pick, with the creatures' tokens over it.

import { byId, joined, make, redraw, sized } from "./dom.js";

const MOST_ACROSS = 48; // Of a greater map, only the part around the hero is drawn.
/** @type {Record<string, string>} */
const GROUND = { rough: "rough ground", cover: "low cover", exit: "way out", "open-door": "open door" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [field, board, grid, tokens] = [byId("field"), byId("board"), byId("grid"), byId("tokens")];
/** @type {Map<string, HTMLElement>} */
const drawn = new Map(); // Tokens are kept, so that they slide.

/** @param {number} x @returns {string} */
const column = (x) => (x >= 26 ? column(Math.floor(x / 26) - 1) : "") + String.fromCharCode(97 + (x % 26));
/** @param {number} x @param {number} y */
const square = (x, y) => column(x) + (y + 1);
/** @param {string} name @returns {[number, number]} */
function position(name) {
  const letters = [...name.replace(/\d/g, "")];
  return [letters.reduce((x, letter) => x * 26 + letter.charCodeAt(0) - 96, 0) - 1, Number(name.slice(letters.length)) - 1];
}

/** @param {Tile} tile */
const groundName = (tile) => tile.name || GROUND[tile.terrain] || tile.terrain;

/** @param {number} length @param {number} around */
function span(length, around) {
  const count = Math.min(length, MOST_ACROSS);
  const first = Math.max(0, Math.min(around - MOST_ACROSS / 2, length - count));
  return Array.from({ length: count }, (_, index) => first + index);
}

/** The squares that a tap would move to. @param {View} view @param {Picked} picked */
export const reachable = (view, picked) =>
  view.question && !view.moves.length ? view.question.squares : (view.creatures[picked.hero]?.reach?.squares ?? []);

/** What is on a square, in words. @param {View} view @param {string} name */
export function squareWords(view, name) {
  const [x, y] = position(name);
  const tile = view.legend[[...(view.map[y] ?? "")][x] ?? ""];
  const features = view.features.filter((feature) => feature.at === name).map((feature) => feature.name);
  return joined(", ", [tile && groundName(tile), ...features]);
}

/** @param {View} view @param {Picked} picked @param {Controls} controls */
export function drawField(view, picked, controls) {
  const standing = Object.values(view.creatures).filter((each) => each.present && each.at && view.map.length);
  field.hidden = !view.map.length;
  const rows = view.map.map((row) => [...row]);
  const hero = standing.find((each) => each.id === picked.hero) ?? standing[0];
  const [heroX, heroY] = position(hero?.at ?? "a1");
  const [xs, ys] = [span(rows[0]?.length ?? 0, heroX), span(rows.length, heroY)];
  /** @type {Map<string, CreatureView>} */
  const occupants = new Map();
  for (const each of standing) {
    const [x, y] = position(each.at ?? "");
    for (let n = 0; n < each.size ** 2; n++) occupants.set(square(x + (n % each.size), y + Math.floor(n / each.size)), each);
  }
  const reach = new Set(reachable(view, picked));
  const features = new Map(view.features.map((feature) => [feature.at, feature]));
  const entry = grid.querySelector(":focus")?.getAttribute("data-key") ?? square(heroX, heroY);

  /** @param {number} x @param {number} y */
  function cell(x, y) {
    const name = square(x, y);
    const [who, feature, tile] = [occupants.get(name), features.get(name), view.legend[rows[y]?.[x] ?? ""]];
    const what = joined(", ", [who?.name, who?.health, feature?.name, tile && groundName(tile), reach.has(name) && "in reach"]);
    return make("div", {
      role: "gridcell",
      class: joined(" ", ["ground", tile?.terrain, reach.has(name) && "reach", feature && `has-${feature.kind}`]),
      title: `${name}: ${what}`,
      "aria-selected": picked.target === (who?.id ?? name),
      "data-key": name,
      "data-column": y === ys[0] && column(x),
      "data-row": x === xs[0] && String(y + 1),
      tabindex: name === entry ? "0" : "-1",
      click: () => controls.pick(who?.id ?? name),
    }, reach.has(name) && make("i", { class: "pip" }));
  }

  sized(field, { columns: xs.length, rows: ys.length });
  redraw(grid, ys.map((y) => make("div", { role: "row" }, ...xs.map((x) => cell(x, y)))));
  drawTokens(view, standing, picked, xs[0] ?? 0, ys[0] ?? 0);
  const tiles = Object.values(view.legend).filter((tile) => tile.terrain !== "floor" && view.map.length);
  redraw(byId("key"), tiles.map((tile) => make("li", {}, make("i", { class: `ground ${tile.terrain}` }), groundName(tile))));
  if (!picked.target && xs.length * ys.length) {
    const step = board.offsetWidth / xs.length;
    field.scrollTo((heroX - (xs[0] ?? 0) + 1) * step - field.clientWidth / 2, (heroY - (ys[0] ?? 0) + 1) * step - field.clientHeight / 2);
  }
}

/** @param {View} view @param {CreatureView[]} standing @param {Picked} picked @param {number} left @param {number} top */
function drawTokens(view, standing, picked, left, top) {
  for (const [id, token] of drawn) {
    if (!standing.some((each) => each.id === id) && drawn.delete(id)) token.remove();
  }
  for (const each of standing) {
    const token = drawn.get(each.id) ?? tokens.appendChild(make("div"));
    drawn.set(each.id, token);
    const [x, y] = position(each.at ?? "");
    const faced = view.creatures[each.facing ?? ""]?.at;
    const [toX, toY] = faced ? position(faced) : [x, y];
    token.className = joined(" ", [tokenStyle(each), each.id === picked.hero && "moving", faced && "facing"]);
    token.textContent = each.label;
    sized(token, { x: x - left, y: y - top, size: each.size, left: healthLeft(each), angle: Math.atan2(toY - y, toX - x) });
  }
}

/** @param {CreatureView} creature */
export function tokenStyle({ side, life, morale }) {
  const out = life !== "up" || ["fled", "surrendered"].includes(morale);
  return joined(" ", ["token", side === "heroes" ? "hero" : side === "foes" ? "foe" : "other", out && "out"]);
}

/** From 0 to 1. A foe's is known only roughly. @param {CreatureView} creature */
export function healthLeft({ hp, max_hp, health, life }) {
  if (life !== "up") return 0;
  return hp !== null && max_hp ? Math.max(0, Math.min(1, hp / max_hp)) : ({ grazed: 0.75, hurt: 0.5, "nearly done": 0.25 }[health] ?? 1);
}

grid.addEventListener("keydown", (event) => {
  const here = event.target;
  if (!(here instanceof HTMLElement)) return;
  const arrow = ARROWS[event.key];
  if (arrow) {
    const [x, y] = position(here.dataset.key ?? "");
    const next = grid.querySelector(`[data-key="${square(Math.max(0, x + arrow[0]), y + arrow[1])}"]`);
    if (next instanceof HTMLElement) {
      [here.tabIndex, next.tabIndex] = [-1, 0];
      next.focus();
    }
  } else if (event.key === "Enter" || event.key === " ") here.click();
  else return;
  event.preventDefault();
});
