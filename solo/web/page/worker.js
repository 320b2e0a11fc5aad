// Runs the engine on Pyodide, away from the page. No answer goes back until its save is stored.

import { Mirror } from "./mirror.js";
import { Store } from "./store.js";

const [ENGINE, HOME] = ["/engine", "/home/solo"];
const CARRIED = `${HOME}/carried.solo`;
/** @type {{ settings: Settings, fs: MemoryFiles, store: Store, mirror: Mirror, handle(request: string): string }} */
let running;

/**
 * Makes every fetch, Pyodide's too, report its progress. The promise fails if any fetch does, since Pyodide would only wait.
 * @param {number} total @returns {Promise<never>}
 */
function watchFetches(total) {
  const plainFetch = fetch.bind(self);
  let loaded = 0;
  return new Promise((_, fail) => {
    self.addEventListener("unhandledrejection", ({ reason }) => fail(reason));
    self.fetch = async (address, options) => {
      const file = String(address).split("/").pop();
      const failed = () => fail(new Error(`The file ${file} could not be loaded.`));
      const response = await plainFetch(address, options).catch(() => Response.error());
      const count = new WritableStream({ write: (chunk) => postMessage({ loaded: (loaded += chunk.length) / total }) });
      if (!response.ok || !response.body) return new Promise(failed);
      response.clone().body?.pipeTo(count).catch(failed);
      // Some hosts do not know this type, and a browser will not compile it under another.
      const mistyped = file?.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
      return mistyped ? new Response(response.body, { headers: { "Content-Type": "application/wasm" } }) : response;
    };
  });
}

/** A line of JSON with each file's name and size, and then the files. */
async function engineFiles() {
  const { body } = await fetch("engine.data");
  const bytes = new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  /** @type {{ time: number, files: [string, number][] }} */
  const { time, files } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return { time, files: new Map(files.map(([name, size]) => [`${ENGINE}/${name}`, bytes.subarray(at, (at += size))])) };
}

/** @param {string} folder */
async function startPython(folder) {
  const indexURL = new URL(`../${folder}/`, import.meta.url).href;
  const [{ loadPyodide }, wasm] = await Promise.all([import(`${indexURL}pyodide.js`), import(`${indexURL}pyodide.asm.js`)]);
  return loadPyodide({ indexURL, packageBaseUrl: indexURL, createPyodideModule: wasm.default });
}

/** @param {string} action @param {object} given */
function call(action, given = {}) {
  const answer = JSON.parse(running.handle(JSON.stringify({ do: action, ...given })));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** @type {{ [Name in keyof Requests]: (argument: Parameters<Requests[Name]>[0]) => Promise<ReturnType<Requests[Name]> | void> }} */
const requests = {
  async boot(settings) {
    const store = new Store(settings.about);
    const failure = watchFetches(settings.bytes);
    const parts = Promise.all([startPython(settings.python), engineFiles()]);
    const [python, { time, files }] = await Promise.race([parts, failure]);
    /** @type {MemoryFiles} */
    const fs = python.FS;
    for (const [path, data] of files) {
      fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      fs.writeFile(path, data);
      fs.utime(path, time * 1000, time * 1000);
    }
    const handle = python.runPython(`
      import gc, sys
      gc.set_threshold(100_000)
      sys.dont_write_bytecode = True
      sys.path.insert(0, "${ENGINE}")
      from solo.web.host import Host
      Host("${ENGINE}/game", "${HOME}").handle`);
    running = { settings, fs, store, handle, mirror: new Mirror(fs, store, `${HOME}/saves`) };
  },
  begin: async (flags) => running.mirror.keep(call("begin", flags)),
  resume: async ({ id }) => running.mirror.keep(call("resume", { name: await running.mirror.restore(id) })),
  send: async (command) => running.mirror.keep(call("send", command)),
  suggest: async (partial) => call("suggest", partial),
  describe: async (screen) => void call("describe", screen),
  slots: () => running.store.slots().catch(() => []),
  forget: ({ id }) => running.store.forget(id),
  async upload({ called, data }) {
    running.fs.writeFile(CARRIED, data);
    return running.mirror.keep(call("carry_in", { called, title: running.settings.about.title }));
  },
  async download() {
    call("carry_out");
    return running.fs.readFile(CARRIED);
  },
};

let queue = Promise.resolve();
/** @param {MessageEvent<{ name: keyof Requests, argument: never }>} event */
self.onmessage = ({ data: { name, argument } }) => {
  queue = queue.then(() =>
    requests[name](argument).then(
      (value) => postMessage({ value }),
      (error) => postMessage({ error: String(error?.message ?? error).trim().split("\n").pop() }),
    ),
  );
};
