// As much of Playwright's `Locator` as the tests use.

import { aimAt, findAll } from "./probes.js";
import { until } from "./session.js";

/** @typedef {import("./probes.js").Query} Query */

export class Locator {
  /** @param {import("./page.js").WebDriverPage} page @param {Query} query */
  constructor(page, query) {
    this.page = page;
    this.query = query;
  }

  /** @param {Partial<Query>} conditions */
  filter(conditions) {
    return new Locator(this.page, { ...this.query, ...conditions });
  }

  first() {
    return this.filter({ index: 0 });
  }

  async all() {
    return Array.from({ length: await this.count() }, (_, index) => this.filter({ index }));
  }

  /** @param {((elements: any[], argument: any) => unknown) | string} probe @param {unknown} [argument] */
  evaluateAll(probe, argument) {
    const script = `(query, argument) => (${probe})((${findAll})(query), argument)`;
    return this.page.session.run(script, this.query, argument);
  }

  /** Waits for the one element. @param {(element: any, argument: any) => unknown} probe @param {unknown} [argument] */
  async evaluate(probe, argument) {
    const script = `async (found, argument) =>
      found.length === 1 && { result: await (${probe})(found[0], argument) }`;
    const { result } = await this.#until(() => this.evaluateAll(script, argument));
    return result;
  }

  count() {
    return this.evaluateAll((found) => found.length);
  }

  allInnerTexts() {
    return this.evaluateAll((found) => found.map((element) => element.innerText));
  }

  allTextContents() {
    return this.evaluateAll((found) => found.map((element) => element.textContent));
  }

  /** Only WebKit ends a block's text with a line break. */
  innerText() {
    return this.evaluate((element) => element.innerText.trimEnd());
  }

  textContent() {
    return this.evaluate((element) => element.textContent);
  }

  inputValue() {
    return this.evaluate((field) => field.value);
  }

  /** @param {string} name */
  getAttribute(name) {
    return this.evaluate((element, name) => element.getAttribute(name), name);
  }

  boundingBox() {
    return this.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.checkVisibility() ? { x, y, width, height } : null;
    });
  }

  async isVisible() {
    return (await this.#visible().count()) > 0;
  }

  isDisabled() {
    return this.evaluate((control) => control.matches(':disabled, [aria-disabled="true"]'));
  }

  async waitFor({ state = "visible" } = {}) {
    await this.#until(async () => (await this.isVisible()) === (state === "visible"));
  }

  focus() {
    return this.evaluate((element) => element.focus());
  }

  blur() {
    return this.evaluate((element) => element.blur());
  }

  selectText() {
    return this.#visible().evaluate((field) => {
      field.select();
      field.focus();
    });
  }

  /** @param {string} text */
  async fill(text) {
    await this.selectText();
    await this.evaluate(
      (_, text) => document.execCommand(text ? "insertText" : "delete", false, text),
      text,
    );
  }

  /** @param {{ label: string }} option */
  selectOption({ label }) {
    return this.#visible().evaluate((select, label) => {
      [...select.options].find((option) => option.label === label).selected = true;
      select.dispatchEvent(new Event("input", { bubbles: true }));
    }, label);
  }

  /** @param {{ position?: { x: number, y: number } }} options */
  async hover({ position } = {}) {
    const { x, y } = await this.#aim(position);
    await this.page.mouse.move(x, y);
  }

  /** @param {{ force?: boolean, clickCount?: number, delay?: number }} options */
  async click(options = {}) {
    if (!options.force) await this.#until(async () => !(await this.isDisabled()));
    const { x, y } = await this.#aim();
    await this.page.mouse.click(x, y, options);
  }

  #visible() {
    return this.filter({ visible: true });
  }

  /** @param {{ x: number, y: number }} [offset] */
  #aim(offset) {
    return this.#until(() => this.#visible().evaluate(aimAt, offset));
  }

  /** @param {() => Promise<any>} attempt */
  #until(attempt) {
    return until(JSON.stringify(this.query), attempt);
  }
}
