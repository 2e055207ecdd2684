// The mouse and the keyboard, as Playwright has them. The browser takes their events for real ones.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("./session.js").Session} Session */

const PRESS = { type: "pointerDown", button: 0 };
const RELEASE = { type: "pointerUp", button: 0 };
/** Two clicks that are closer together than this are a double click. */
const DOUBLE_CLICK_MS = 600;

/** WebDriver's codes for the keys that have names. @type {Record<string, string>} */
const NAMED_KEYS = { Space: "\uE00D", ArrowRight: "\uE014", "\n": "\uE006" };

/**
 * @param {Session} session
 * @param {"pointer" | "wheel" | "key"} type
 * @param {object[]} actions
 * @param {string} id Of the device.
 */
function perform(session, type, actions, id = type) {
  return session.send("actions", { actions: [{ type, id, actions }] });
}

export class Mouse {
  #place = { x: 0, y: 0 };

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {number} x @param {number} y */
  move(x, y, { steps = 1 } = {}) {
    const from = this.#place;
    const places = Array.from({ length: steps }, (_, step) => ({
      x: Math.round(from.x + ((x - from.x) * (step + 1)) / steps),
      y: Math.round(from.y + ((y - from.y) * (step + 1)) / steps),
    }));
    this.#place = places[steps - 1];
    const moves = places.map((place) => ({ type: "pointerMove", duration: 0, ...place }));
    return perform(this.session, "pointer", moves);
  }

  down() {
    return perform(this.session, "pointer", [PRESS]);
  }

  up() {
    return perform(this.session, "pointer", [RELEASE]);
  }

  /** @param {number} x @param {number} y */
  async click(x, y, { clickCount = 1, delay = 0 } = {}) {
    const isInPlace = Math.hypot(x - this.#place.x, y - this.#place.y) < 1;
    if (isInPlace) await sleep(DOUBLE_CLICK_MS);
    await this.move(x, y);
    const click = [PRESS, { type: "pause", duration: delay }, RELEASE];
    await perform(this.session, "pointer", Array(clickCount).fill(click).flat());
  }

  /** @param {number} deltaX @param {number} deltaY */
  wheel(deltaX, deltaY) {
    const scroll = { type: "scroll", duration: 0, ...this.#place, deltaX, deltaY };
    // WebKit takes a wheel's last turn off its next one, so each turn has a new wheel.
    return perform(this.session, "wheel", [scroll], randomUUID());
  }
}

/** @param {"keyDown" | "keyUp"} type @param {string} key */
const keyAction = (type, key) => ({ type, value: NAMED_KEYS[key] ?? key });

export class Keyboard {
  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** WebKit's driver repeats no key that is held, so this lets go of it first. @param {string} key */
  down(key) {
    return perform(this.session, "key", [keyAction("keyUp", key), keyAction("keyDown", key)]);
  }

  /** @param {string} key */
  up(key) {
    return perform(this.session, "key", [keyAction("keyUp", key)]);
  }

  /** @param {string} key */
  press(key) {
    return perform(this.session, "key", [keyAction("keyDown", key), keyAction("keyUp", key)]);
  }

  /** @param {string} text */
  async type(text) {
    for (const character of text) await this.press(character);
  }
}
