// The page's line to the worker, which answers requests one at a time and in order.

/** @type {{ resolve: (value: any) => void, reject: (error: Error) => void }[]} */
const waiting = [];
/** @type {Worker | undefined} */
let worker;

/** @param {Settings} settings @param {(loaded: number) => void} onProgress From 0 to 1. */
export function boot(settings, onProgress) {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => {
    if ("loaded" in data) onProgress(data.loaded);
    else if ("error" in data) waiting.shift()?.reject(new Error(data.error));
    else waiting.shift()?.resolve(data.value);
  };
  worker.onerror = ({ message }) => waiting.splice(0).forEach(({ reject }) => reject(new Error(message || "Its script could not be loaded.")));
  return ask("boot", settings);
}

/**
 * @template {keyof Requests} Name
 * @param {Name} name @param {Parameters<Requests[Name]>[0]} argument
 * @returns {Promise<ReturnType<Requests[Name]>>}
 */
export function ask(name, argument) {
  worker?.postMessage({ name, argument });
  return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
}
