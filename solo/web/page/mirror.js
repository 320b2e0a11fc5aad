// Keeps the saves, which the engine writes to files in memory, copied to the store.

/** @import { Store } from "./store.js" */

/** @param {MemoryFiles} fs @param {string} folder */
const namesIn = (fs, folder) => fs.readdir(folder).filter((name) => !name.startsWith("."));

export class Mirror {
  /** @type {Map<string, { slot: Slot, stamps: Map<string, string> }>} */
  #stored = new Map(); // By folder.

  /** @param {MemoryFiles} fs @param {Store} store @param {string} shelf The folder of saves. */
  constructor(fs, store, shelf) {
    this.fs = fs;
    this.store = store;
    this.shelf = shelf;
  }

  /** Puts a stored game on the shelf, and gives its name there. @param {string} id */
  async restore(id) {
    const [slot, files] = await this.store.read(id);
    if (!slot) throw new Error("That game has been deleted in another tab.");
    const taken = namesIn(this.fs, this.shelf).map((each) => each.toLowerCase());
    let name = slot.name;
    for (let n = 2; taken.includes(name.toLowerCase()); n++) name = `${slot.name}-${n}`;
    const folder = `${this.shelf}/${name}`;
    this.fs.mkdirTree(folder);
    for (const [file, data] of files) this.fs.writeFile(`${folder}/${file}`, data);
    this.#stored.set(folder, { slot, stamps: this.#stamps(folder) });
    return name;
  }

  /** Stores the game in play, and any copy that `save as` has made. @param {Answer} answer @returns {Promise<Answer>} */
  async keep(answer) {
    /** @type {Answer["trouble"]} */
    let trouble = "";
    try {
      const copies = namesIn(this.fs, this.shelf).map((name) => `${this.shelf}/${name}`);
      for (const copy of copies) if (copy !== answer.folder && !this.#stored.has(copy)) await this.#write(copy, answer.summary);
      if (!(await this.#write(answer.folder, answer.summary))) {
        this.#stored.delete(answer.folder);
        await this.#write(answer.folder, answer.summary);
        trouble = "copied";
      }
    } catch {
      trouble = "refused";
    }
    return { ...answer, trouble, slot: this.#stored.get(answer.folder)?.slot.id };
  }

  /** @param {string} folder @param {Summary} summary */
  async #write(folder, summary) {
    const [before, stamps] = [this.#stored.get(folder), this.#stamps(folder)];
    const changed = [...stamps.keys()].filter((name) => stamps.get(name) !== before?.stamps.get(name));
    if (!changed.length) return true;
    const slot = {
      id: before?.slot.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-"),
      name: before?.slot.name ?? folder.slice(folder.lastIndexOf("/") + 1),
      revision: (before?.slot.revision ?? 0) + 1,
      savedAt: Date.now(),
      summary,
    };
    const removed = [...(before?.stamps.keys() ?? [])].filter((name) => !stamps.has(name));
    const written = await this.store.write(slot, new Map(changed.map((name) => [name, this.fs.readFile(`${folder}/${name}`)])), removed);
    if (written) this.#stored.set(folder, { slot, stamps });
    return written;
  }

  /** The engine never rewrites a file in place, so a changed one has a new inode. @param {string} folder */
  #stamps(folder) {
    const names = namesIn(this.fs, folder).filter((name) => name.endsWith(".json"));
    return new Map(names.map((name) => [name, String(this.fs.stat(`${folder}/${name}`).ino)]));
  }
}
