// The moves and answers on offer, as buttons with their odds.

import { byId, capital, joined, make, redraw } from "./dom.js";
import { reachable, squareWords } from "./field.js";

const FEW = 8; // So many are shown whole, with no "More".

/** @param {string} line @param {string} label @returns {Move} */
const plainMove = (line, label) => ({ line, label, verb: "", actor: null, target: null, chance: null, damage: null, odds: "", cost: "", risk: "", suggested: true });

/** The moves on the creature or the square that is picked, the likeliest first. @param {View} view @param {Picked} picked */
export function movesOnTarget(view, picked) {
  const { hero, target } = picked;
  const there = [target, ...view.features.filter((feature) => feature.at === target).map((feature) => feature.id)];
  const step = plainMove(joined(" ", [!view.question?.squares.length && hero, "move", target]), `Move to ${target}`);
  const steps = reachable(view, picked).includes(target) ? [{ ...(view.moves.find((move) => move.line === step.line) ?? step), label: step.label }] : [];
  const others = view.moves.filter((move) => (move.actor ?? hero) === hero && there.includes(move.target ?? "") && move.line !== step.line);
  return [...steps, ...others];
}

/** @param {Move} move @param {View} view @param {Controls} controls */
function button(move, view, controls) {
  const choice = view.question ? undefined : view.scene?.choices.find((each) => each.line === move.line);
  const exit = move.verb === "go" ? view.scene?.exits.find((each) => each.direction === move.target) : undefined;
  const percent = move.chance === null ? "" : `${Math.round(move.chance * 100)}%`;
  const usualCost = view.moves.find((each) => each.verb === "attack")?.cost;
  const note = joined(" \u00b7 ", [exit?.name, exit?.barrier, move.damage && `${move.damage.toFixed(1)} damage`, move.odds !== percent && move.odds.replace(new RegExp(`^${percent} to (hit|succeed),? ?`), ""), move.cost !== usualCost && move.cost]);
  return make(
    "button",
    { class: joined(" ", ["move", choice && "choice", exit && "way"]), "data-key": move.line, title: move.risk || move.odds, click: () => controls.send(move.line) },
    choice && make("span", { class: "number" }, String(choice.number)),
    make("span", { class: "label" }, choice?.group && move.verb === "ask" ? `Ask ${choice.group}: ` : "", move.label, note && make("small", {}, note), move.risk && make("small", { class: "risk" }, move.risk)),
    percent && make("span", { class: "chance" }, percent),
  );
}

/** @param {View} view @param {Picked} picked @param {Controls} controls */
export function drawMoves(view, picked, controls) {
  /** @param {Move[]} moves @param {...(HTMLElement | false)} more */
  const list = (moves, ...more) => make("div", { class: "list" }, ...moves.map((move) => button(move, view, controls)), ...more);
  /** @param {string} label @param {() => void} click @param {Record<string, string | boolean>} attributes */
  const control = (label, click, attributes = {}) => make("button", { class: "quiet", "data-key": label, click, ...attributes }, label);
  /** @param {...(HTMLElement | false)} parts */
  const bar = (...parts) => make("div", { class: "bar" }, ...parts);
  const pane = byId("moves");
  const { question } = view;
  if (picked.target) {
    const who = view.creatures[picked.target];
    const words = who ? `${capital(who.name)}: ${joined(", ", who.notes) || who.health}` : `${picked.target}: ${squareWords(view, picked.target)}`;
    const look = who ? [plainMove(`examine ${who.id}`, "Look closer")] : [];
    redraw(pane, [bar(make("p", { role: "status" }, words), control("Back", () => controls.change({ target: "" }))), list([...movesOnTarget(view, picked), ...look])]);
  } else if (question) {
    const prompt = joined(" ", [question.prompt, question.squares.length > 0 && "You can pick a square on the map."]);
    redraw(pane, [bar(make("p", { class: "question" }, prompt)), list(question.answers)]);
  } else if (view.mode === "ended" && !view.moves.length) {
    redraw(pane, [bar(make("p", { class: "question" }, "The end.")), list([plainMove("journal", "Read the journal")], control("Play again", controls.begin, { class: "move way" }))]);
  } else {
    const fight = view.mode === "fight";
    const own = view.moves.filter((move) => !fight || (move.line !== "end" && (move.actor ?? picked.hero) === picked.hero));
    const few = own.length <= FEW ? own : own.filter((move) => move.suggested || move.verb === "go" || view.scene?.choices.some((choice) => choice.line === move.line));
    const more = few.length < own.length && control(picked.more ? "Fewer" : `${own.length - few.length} more`, () => controls.change({ more: !picked.more }), { class: "move more", "data-key": "more", "aria-expanded": picked.more });
    const heroes = view.turn.heroes.map((id) => control(view.creatures[id]?.name ?? id, () => controls.change({ hero: id }), { class: "tab", "aria-pressed": id === picked.hero }));
    const left = make("p", { class: "small" }, view.creatures[picked.hero]?.actions_left?.join(" \u00b7 "));
    const end = view.moves.some((move) => move.line === "end") && control("End turn", () => controls.send("end"));
    redraw(pane, [fight && bar(...heroes, left, control("Auto", () => controls.send("auto"), { title: "Let the game play this turn" }), end), list(picked.more ? own : few, more)]);
  }
}
