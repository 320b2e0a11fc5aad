// Who is here and how they stand, with the clocks and what the party carries.

import { byId, capital, joined, make, redraw, sized } from "./dom.js";
import { healthLeft, tokenStyle } from "./field.js";

const MOST_SEGMENTS = 16;

/** @param {CreatureView} creature @param {View} view @param {Picked} picked @param {Controls} controls */
function card(creature, view, picked, controls) {
  const { id, name, hp, max_hp, resources } = creature;
  const notes = joined(", ", [view.creatures[picked.hero]?.bands[id], ...creature.notes]);
  const reserves = joined(" \u00b7 ", [
    resources && resources.luck !== null && `Luck ${resources.luck}`,
    resources?.max_mana && `Mana ${resources.mana}/${resources.max_mana}`,
  ]);
  const chosen = id === picked.hero || id === picked.target;
  const button = make(
    "button",
    { class: joined(" ", ["card", chosen && "chosen"]), "data-key": id, click: () => controls.pick(id) },
    sized(make("span", { class: tokenStyle(creature), "aria-hidden": true }, creature.label || [...name][0]), { left: healthLeft(creature) }),
    make("b", {}, capital(name)),
    hp !== null && make("span", { class: "hp" }, `${hp}/${max_hp}`, make("span", { class: "unseen" }, " hit points")),
    make("span", { class: "notes" }, joined(" \u00b7 ", [notes, reserves])),
  );
  return make("li", {}, button);
}

/** @param {ClockView} clock */
function clockFace({ name, filled, size, threat }) {
  const face = sized(make("span", { class: "dial", "aria-hidden": true }), { left: filled / size, parts: size > MOST_SEGMENTS ? 1 : size });
  return make("li", { class: "card" }, face, make("b", {}, name), make("span", { class: "hp" }, `${filled}/${size}`), make("span", { class: "notes" }, threat));
}

/** @param {View} view */
function carried(view) {
  const items = view.party.flatMap((id) => Object.entries(view.creatures[id]?.resources?.items ?? {}));
  const words = [view.coins && `${view.coins} coin${view.coins === 1 ? "" : "s"}`, ...items.map(([name, count]) => (count > 1 ? `${name} \u00d7${count}` : name))];
  return words.flatMap((text) => (text ? [make("li", { class: "item" }, text)] : []));
}

/** @param {View} view @param {Picked} picked @param {Controls} controls */
export function drawRoster(view, picked, controls) {
  const everyone = Object.values(view.creatures).filter((each) => each.present || view.party.includes(each.id));
  /** @param {boolean} ours */
  const side = (ours) => everyone.filter((each) => (each.side === "heroes") === ours).map((each) => card(each, view, picked, controls));
  /** @param {string} heading @param {HTMLElement[]} rows */
  const part = (heading, rows) => rows.length > 0 && make("section", { class: heading.toLowerCase() }, make("h2", {}, heading), make("ul", {}, ...rows));
  redraw(byId("roster"), [
    part("Goal", view.goal ? [make("li", { class: "card" }, view.goal)] : []),
    part("Party", side(true)),
    part("Clocks", view.clocks.map(clockFace)),
    part("Foes", side(false)),
    part("Carried", view.mode === "fight" ? [] : carried(view)),
  ]);
}
