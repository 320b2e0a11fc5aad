// The browser's storage: a slot for each game, which mirrors the files of its save.

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {string} id */
const filesOf = (id) => IDBKeyRange.bound([id], [id, []]);

/** Each method throws if the browser refuses. */
export class Store {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;

  /** Its name leaves out the page's address, which some hosts change with each upload. @param {Manifest} about */
  constructor(about) {
    this.name = `solo/${about.name}/${about.author}`;
  }

  /**
   * Does some work in one transaction, and waits until that is stored.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Record<"slots" | "files", IDBObjectStore>) => Promise<T>} work
   */
  async #within(mode, work) {
    const names = ["slots", "files"];
    try {
      if (!this.#database) {
        const opening = indexedDB.open(this.name, 1);
        opening.onupgradeneeded = () => names.forEach((name) => opening.result.createObjectStore(name));
        this.#database = result(opening);
      }
      const deal = (await this.#database).transaction(names, mode);
      const stored = new Promise((resolve, reject) => {
        deal.oncomplete = resolve;
        deal.onabort = () => reject(deal.error);
      });
      const stores = { slots: deal.objectStore("slots"), files: deal.objectStore("files") };
      const done = work(stores).catch((error) => {
        deal.abort();
        throw error;
      });
      return (await Promise.all([done, stored]))[0];
    } catch (error) {
      this.#database = undefined; // The next try connects afresh.
      throw error;
    }
  }

  /** The latest first. @returns {Promise<Slot[]>} */
  slots() {
    return this.#within("readonly", async ({ slots }) => (await result(slots.getAll())).sort((a, b) => b.savedAt - a.savedAt));
  }

  /** @param {string} id @returns {Promise<[Slot | undefined, Files]>} */
  read(id) {
    return this.#within("readonly", async ({ slots, files }) => [await result(slots.get(id)), new Map(await result(files.getAll(filesOf(id))))]);
  }

  /**
   * False, with nothing written, if another tab has changed the slot since its last revision.
   * @param {Slot} slot @param {Files} changed @param {string[]} removed
   */
  write(slot, changed, removed) {
    return this.#within("readwrite", async ({ slots, files }) => {
      if (((await result(slots.get(slot.id)))?.revision ?? 0) !== slot.revision - 1) return false;
      slots.put(slot, slot.id);
      for (const entry of changed) files.put(entry, [slot.id, entry[0]]);
      for (const name of removed) files.delete([slot.id, name]);
      return true;
    });
  }

  /** @param {string} id */
  forget(id) {
    return this.#within("readwrite", async ({ slots, files }) => void [slots.delete(id), files.delete(filesOf(id))]);
  }
}
