// The menu: games in this browser, save files, settings and credits.

import { byId, capital, joined, make, noted, redraw } from "./dom.js";
import { ask } from "./engine.js";

const MOST_FILE_BYTES = 200_000_000;
const menu = byId("menu", HTMLDialogElement);
const [theme, inWords, file] = [byId("theme", HTMLSelectElement), byId("in-words", HTMLInputElement), byId("file", HTMLInputElement)];

theme.value = document.documentElement.dataset.theme = noted("localStorage", "theme");
inWords.checked = !!noted("localStorage", "in-words");

/** Tells the engine what to lay its text out for. */
export const describe = () => ask("describe", { in_words: inWords.checked, width: Math.max(40, Math.min(72, Math.floor(innerWidth / 8.5))) });

/**
 * @param {Manifest} about
 * @param {() => string} current The id of the game in play.
 * @param {(work: () => Promise<Answer | void>) => Promise<void>} run Shows the answer, or what went wrong.
 */
export function wireMenu(about, current, run) {
  /** @param {() => Promise<Answer | void>} work */
  function leaveFor(work) {
    menu.close();
    run(work);
  }

  /** @param {Slot} slot */
  function row({ id, name, savedAt, summary }) {
    const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const own = !name.startsWith(about.name) && name;
    const words = make("span", { class: "label" }, capital(joined(": ", [own, summary.place])) || about.title, make("small", {}, `${summary.party.join(", ")} \u00b7 ${when}`));
    const playing = id === current();
    const remove = make("button", { class: "quiet", "data-key": `delete ${id}` }, "Delete");
    remove.onclick = () => {
      remove.textContent = "Really delete";
      remove.onclick = () => run(() => ask("forget", { id }).then(listGames));
    };
    const open = make("button", { class: "move", "data-key": id, click: () => (playing ? menu.close() : leaveFor(() => ask("resume", { id }))) }, words, playing && make("span", { class: "chance" }, "In play"));
    return make("li", {}, open, !playing && remove);
  }

  async function listGames() {
    const slots = await ask("slots", null);
    redraw(byId("slots"), slots.length ? slots.map(row) : [make("li", { class: "small" }, "This browser is not keeping any.")]);
  }

  async function download() {
    const href = URL.createObjectURL(new Blob([await ask("download", null)], { type: "application/octet-stream" }));
    make("a", { href, download: `${about.name}.solo` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  /** @param {File} chosen */
  async function upload(chosen) {
    if (chosen.size > MOST_FILE_BYTES) throw new Error(`${chosen.name} is too big to be a save. A save's name ends in .solo.`);
    return ask("upload", { called: chosen.name, data: new Uint8Array(await chosen.arrayBuffer()) });
  }

  byId("open-menu").onclick = () => run(() => listGames().then(() => menu.showModal()));
  byId("new-game").onclick = () => leaveFor(() => ask("begin", {}));
  byId("download").onclick = () => leaveFor(download);
  byId("upload").onclick = () => file.click();
  file.onchange = () => {
    const chosen = file.files?.[0];
    if (chosen) leaveFor(() => upload(chosen).finally(() => (file.value = "")));
  };
  theme.onchange = () => noted("localStorage", "theme", (document.documentElement.dataset.theme = theme.value));
  inWords.onchange = () => {
    noted("localStorage", "in-words", inWords.checked ? "yes" : "");
    describe();
  };
  const lines = [joined(", by ", [joined(" ", [about.title, about.version]), about.author]), about.licence && `Licence: ${about.licence}`, ...about.credit];
  byId("about").append(...lines.map((line) => make("p", {}, line)));
}
