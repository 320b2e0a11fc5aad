// Starts the engine, and draws each of its answers.

import { byId, joined, noted } from "./dom.js";
import { ask, boot } from "./engine.js";
import { drawField } from "./field.js";
import { describe, wireMenu } from "./menu.js";
import { drawMoves, movesOnTarget } from "./moves.js";
import { finishWith, listen, remember } from "./prompt.js";
import { drawRoster } from "./roster.js";
import { retell, tell } from "./story.js";

const TROUBLES = {
  refused: "This browser is not keeping your game, so it will be lost when the page closes. To keep it, download the save from the menu.",
  copied: "This game was changed in another tab, so this tab carries on in a copy. The menu lists both.",
};
/** @type {Settings} */
const settings = JSON.parse(document.body.dataset.settings ?? "");
const tabKey = `game/${settings.about.name}`;
/** @type {Picked} */
const picked = { hero: "", target: "", more: false };
/** @type {View | undefined} */
let view;
let [slot, trouble, busy] = ["", "", 0];

/** @type {Controls} */
const controls = {
  // A button belongs to the moment that it was drawn for, so a second click waits for the next.
  send: (line) => busy || send(line),
  begin: () => busy || run(() => ask("begin", {})),
  change(change) {
    Object.assign(picked, change);
    draw();
  },
  pick(target) {
    if (!view || finishWith(target)) return;
    const first = target === picked.target && movesOnTarget(view, picked)[0];
    if (view.mode !== "fight") controls.send(`examine ${target}`);
    else if (first) controls.send(first.line);
    else if (view.turn.heroes.includes(target) && target !== picked.hero) controls.change({ hero: target, target: "" });
    else controls.change({ target: target === picked.target ? "" : target });
  },
};

function draw() {
  if (!view) return;
  document.body.dataset.mode = view.mode;
  byId("place").textContent = joined(" \u00b7 ", [view.scene?.title, view.mode === "fight" && `Round ${Math.max(1, view.round)}`]);
  byId("line", HTMLInputElement).placeholder = view.question?.free ? "Type your answer" : "Or type what you do";
  drawMoves(view, picked, controls);
  drawRoster(view, picked, controls);
  drawField(view, picked, controls);
}

/** @param {string} text */
function notify(text) {
  byId("notice").hidden = !text;
  byId("notice-text").textContent = text;
}

/** One who can still make a roll, and of those the one who has just moved. @param {View} view */
function nextHero({ turn, moves }) {
  const able = turn.heroes.filter((id) => moves.some((move) => move.actor === id && move.suggested && move.chance));
  const heroes = able.length ? able : turn.heroes;
  return heroes.includes(picked.hero) ? picked.hero : (heroes[0] ?? "");
}

/** @param {Answer} answer @param {string} typed */
function show(answer, typed) {
  view = answer.view;
  Object.assign(picked, { hero: nextHero(view), target: "", more: false });
  if (answer.earlier) {
    retell(answer.earlier);
    remember(answer.earlier.map((told) => told.typed));
  }
  if (answer.trouble !== trouble) notify(answer.trouble ? TROUBLES[answer.trouble] : "");
  trouble = answer.trouble ?? "";
  slot = answer.slot ?? "";
  noted("sessionStorage", tabKey, slot);
  byId("undo").ariaDisabled = String(!answer.can_undo);
  const latest = tell({ typed, text: answer.text }, answer.ok);
  draw();
  // Scrolling waits until all is drawn, so that the page is laid out once. A long reply is read from its top.
  byId("moves").scrollTop = 0;
  byId("story").scrollTop = latest.offsetTop - 8;
  // For a script of the author's, and for the tests.
  document.dispatchEvent(new CustomEvent("solo:answer", { detail: { typed, ...answer } }));
}

/** @param {() => Promise<Answer | void>} work @param {string} typed */
async function run(work, typed = "") {
  document.body.classList.toggle("busy", ++busy > 0);
  try {
    const answer = await work();
    if (answer) show(answer, typed);
  } catch (error) {
    notify(causeOf(error));
  }
  document.body.classList.toggle("busy", --busy > 0);
}

/** @param {unknown} error */
const causeOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {string} line */
function send(line) {
  remember([line]);
  run(() => ask("send", { line }), line);
}

/** This tab's own game; else one that the address asks for; else the latest; else a new one. */
async function firstAnswer() {
  const query = new URLSearchParams(location.search);
  const flags = { seed: /^-?\d{1,15}$/.test(query.get("seed") ?? "") ? Number(query.get("seed")) : undefined, rules: query.get("rules") ?? undefined };
  const slots = await ask("slots", null);
  const asked = flags.seed !== undefined || flags.rules;
  const kept = slots.find(({ id }) => id === noted("sessionStorage", tabKey)) ?? (asked ? undefined : slots[0]);
  try {
    return await (kept ? ask("resume", kept) : ask("begin", flags));
  } catch (error) {
    notify(`${causeOf(error)} This is a new game.`);
    return ask("begin", {});
  }
}

const [stage, progress] = [byId("stage"), byId("progress", HTMLProgressElement)];
try {
  stage.textContent = "Loading";
  await boot(settings, (loaded) => {
    progress.value = 0.85 * loaded; // The rest is Python's start.
    if (loaded >= 1) stage.textContent = "Starting";
  });
  describe();
  show(await firstAnswer(), "");
  listen(send, async (typed) => (await ask("suggest", { typed })).suggestions);
  wireMenu(settings.about, () => slot, run);
  byId("undo").onclick = () => controls.send("undo");
  byId("dismiss").onclick = () => notify("");
  addEventListener("resize", describe);
  addEventListener("keydown", ({ key }) => key === "Escape" && picked.target && controls.change({ target: "" }));
  if (matchMedia("(pointer: fine)").matches && window === top) byId("line").focus();
} catch (error) {
  progress.hidden = true;
  stage.textContent = `The game could not start. ${causeOf(error)} Try loading the page again, in a browser that is up to date.`;
}
