// Loads the WebAssembly that the builder put in the page, for this thread and for workers.

import { byId } from "./dom.js";

/** @param {string} id */
const textOf = (id) => byId(id, HTMLScriptElement).text;

/** A plain loop is many times as fast as `Uint8Array.from`. @param {string} base64 */
function decoded(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  return bytes;
}

// A page on disk may start a worker from a blob, but not from a file.
const script = new Blob([textOf("glue"), "\n", textOf("worker")], { type: "text/javascript" });
const scriptUrl = URL.createObjectURL(script);
// A worker is slow to start, so the first does that while the module is unpacked.
const unusedWorkers = [new Worker(scriptUrl)];

const deflated = new Blob([decoded(textOf("wasm"))]);
const inflated = deflated.stream().pipeThrough(new DecompressionStream("deflate"));
const headers = { "Content-Type": "application/wasm" };
const module = await WebAssembly.compileStreaming(new Response(inflated, { headers }));
await wasm_bindgen({ module_or_path: module });

/** @type {Choices} */
export const choices = JSON.parse(wasm_bindgen.choices());

export function startWorker() {
  const worker = unusedWorkers.pop() ?? new Worker(scriptUrl);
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

/** A pattern's text as the library writes it, unless it is refused. @param {string} text */
export function ruleOf(text) {
  return attempt(() => wasm_bindgen.rule(text)).value;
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

/** @param {Form} form @returns {Outcome<Review>} */
export function reviewOf(form) {
  return ask(form, (json) => JSON.parse(wasm_bindgen.review(json)));
}
