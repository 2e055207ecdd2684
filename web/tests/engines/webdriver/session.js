// A WebDriver server, and one session with it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {{ command: string[], capabilities: object }} Driver */

const TIMEOUT_MS = 30_000;
const RETRY_MS = 30;

/**
 * Tries until `attempt` gives something true.
 * @template T
 * @param {string} what
 * @param {() => Promise<T | false | null>} attempt
 * @returns {Promise<T>}
 */
export async function until(what, attempt) {
  for (const start = Date.now(); Date.now() - start < TIMEOUT_MS; await sleep(RETRY_MS)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`timed out waiting for ${what}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {string} url @param {object} [body] @param {string} [method] @returns {Promise<any>} */
async function request(url, body, method = body ? "POST" : "GET") {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
  const { value } = /** @type {{ value: any }} */ (await response.json());
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

export class Session {
  /** The last command. A driver takes one at a time. @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {string} url @param {() => void} stop */
  constructor(url, stop) {
    this.url = url;
    this.stop = stop;
  }

  /** @param {Driver} driver */
  static async start({ command: [program, ...words], capabilities }) {
    const port = await freePort();
    // In its own group, so that the browser and the display end with it.
    const server = spawn(program, [...words, `--port=${port}`], {
      stdio: "ignore",
      detached: true,
    });
    await once(server, "spawn");
    const stop = () => void process.kill(-Number(server.pid));
    try {
      const url = `http://127.0.0.1:${port}`;
      await until(program, () => request(`${url}/status`).catch(() => false));
      const wishes = { capabilities: { alwaysMatch: capabilities } };
      const { sessionId } = await request(`${url}/session`, wishes);
      return new Session(`${url}/session/${sessionId}`, stop);
    } catch (error) {
      stop();
      throw error;
    }
  }

  /** @param {string} path @param {object} [body] @param {string} [method] */
  send(path, body, method) {
    const answer = this.#last.then(() => request(`${this.url}/${path}`, body, method));
    this.#last = answer.catch(() => {});
    return answer;
  }

  /** Calls a function in the page. @param {Function | string} probe @param {unknown[]} args */
  run(probe, ...args) {
    return this.send("execute/sync", { script: `return (${probe})(...arguments)`, args });
  }
}
