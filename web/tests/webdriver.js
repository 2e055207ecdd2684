// WebKit and Firefox, through their WebDriver servers. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** @type {Record<string, { command: string[], capabilities: object }>} */
export const ENGINES = {
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "dbus-run-session", "WebKitWebDriver"],
    capabilities: {},
  },
  Firefox: {
    command: ["geckodriver"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
};

const TIMEOUT_MS = 60_000;

/** Tries until `attempt` gives something true. @template T @param {() => Promise<T>} attempt */
export async function until(attempt) {
  for (const start = Date.now(); Date.now() - start < TIMEOUT_MS; await sleep(100)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`timed out: ${attempt}`);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts a browser for the length of a test, and gives the function that sends it commands.
 * @param {import("node:test").TestContext} test
 * @param {(typeof ENGINES)[string]} engine
 */
export async function startSession(test, { command: [program, ...words], capabilities }) {
  const port = await freePort();
  // In its own group, so that the browser and the display end with it.
  const driver = spawn(program, [...words, `--port=${port}`], { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  test.after(() => process.kill(-Number(driver.pid)));

  /** @param {string} path @param {object} [body] */
  async function send(path, body) {
    const request = body && {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = /** @type {{ value: any }} */ (await response.json());
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until(() => send("status").catch(() => false));
  const { sessionId } = await send("session", { capabilities: { alwaysMatch: capabilities } });
  /** @param {string} path @param {object} body */
  return (path, body) => send(`session/${sessionId}/${path}`, body);
}
