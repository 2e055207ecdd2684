// Loads the WebAssembly that the builder put in the page, for this thread and for workers.

import { byId } from "./dom.js";

/** @param {string} id */
const textOf = (id) => byId(id, HTMLScriptElement).text;

const deflated = Uint8Array.from(atob(textOf("wasm")), (byte) => byte.charCodeAt(0));
const inflated = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
const module = await WebAssembly.compile(await new Response(inflated).arrayBuffer());
await wasm_bindgen({ module_or_path: module });

// A page on disk may start a worker from a blob, but not from a file.
const script = new Blob([textOf("glue"), "\n", textOf("worker")], { type: "text/javascript" });
const scriptUrl = URL.createObjectURL(script);

/** @type {Choices} */
export const choices = JSON.parse(wasm_bindgen.choices());

export function startWorker() {
  const worker = new Worker(scriptUrl);
  worker.postMessage(module);
  return worker;
}

/**
 * Calls the crate on this thread, with a form.
 * @template T
 * @param {Form} form
 * @param {(json: string) => T} call
 * @returns {Outcome<T>}
 */
export function ask(form, call) {
  return attempt(() => call(JSON.stringify(form)));
}

/**
 * Catches the crate's refusal.
 * @template T
 * @param {() => T} call
 * @returns {Outcome<T>}
 */
export function attempt(call) {
  try {
    return { value: call() };
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    return { problem: JSON.parse(thrown) };
  }
}
