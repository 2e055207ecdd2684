// What depends on an engine's layout, input and timing, in the two other engines.

import assert from "node:assert/strict";
import { test } from "node:test";
import { clickDuringGlide, colorShares, watchCoverage } from "./probes.js";
import { assertShowsDetail, madeBy } from "./support.js";
import { Visitor } from "./visitor.js";
import { ENGINES, startSession, until } from "./webdriver.js";

/** Runs in the page. */
function isToolbarInSight() {
  const [stage, toolbar] = ["stage", "toolbar"].map(
    (id) => document.getElementById(id)?.getBoundingClientRect() ?? new DOMRect(),
  );
  return toolbar.height > 0 && toolbar.top >= stage.bottom && toolbar.bottom <= innerHeight;
}

/** @param {Visitor} visitor @param {string} command */
async function assertSaves(visitor, command) {
  const { name, bytes } = await visitor.saved();
  assert.ok(bytes.equals(madeBy(command, name)), command);
}

/** @param {Visitor} visitor */
async function zoomedCommand(visitor) {
  await visitor.click("#zoom-in");
  await until(async () => (await visitor.shownCommand()).includes("--crop"));
  await visitor.settled();
  return visitor.shownCommand();
}

/** @type {Record<string, (visitor: Visitor) => Promise<void>>} */
const CHECKS = {
  async "it draws, zooms and downloads"(visitor) {
    await visitor.visit({ pattern: "carpet", suggest: "on", label: "n", size: "400x400" });
    assert.ok(Object.keys(await visitor.run(colorShares)).length > 5);
    assert.ok(await visitor.run(isToolbarInSight));

    const command = await zoomedCommand(visitor);
    await visitor.click("#download");
    await assertSaves(visitor, command);

    await visitor.click("#show-all");
    await until(async () => !(await visitor.shownCommand()).includes("--crop"));
  },

  async "a heading, a thick outline and colour along a path are the command's"(visitor) {
    /** @type {Form[]} */
    const forms = [
      { pattern: "sierpinski", depth: "3", outline: "on", line: "1pt", heading: "Colour me" },
      { pattern: "hilbert", depth: "3", line: "4px", "color-by": "path" },
    ];
    for (const form of forms) {
      await visitor.visit({ ...form, size: "300x300", preview: "on" });
      await visitor.click("#download");
      await assertSaves(visitor, await visitor.shownCommand());
    }
  },

  async "a click during a glide takes the view that the glide is going to"(visitor) {
    const form = { pattern: "carpet", size: "200x200" };
    await visitor.visit(form);
    const command = await zoomedCommand(visitor);

    await visitor.visit(form);
    await visitor.run(clickDuringGlide, "download");
    await assertSaves(visitor, command);

    await visitor.visit(form);
    await visitor.run(clickDuringGlide, "show-all");
    await visitor.settled();
    // WebKit's own Back button skips the steps that no real click made.
    await visitor.run(() => history.back());
    await until(async () => (await visitor.shownCommand()) === command);
  },

  async "a held + keeps to detail"(visitor) {
    /** @type {Form[]} */
    const forms = [{ pattern: "carpet", grid: "on" }, { pattern: "cantor-dust" }];
    for (const form of forms) {
      await visitor.visit({ ...form, fg: "red", bg: "blue" });
      await visitor.holdKey("+", 12);
      await visitor.settled();
      assert.match(await visitor.shownCommand(), /--crop/);
      assertShowsDetail(await visitor.run(colorShares), JSON.stringify(form));
    }
  },

  async "the picture reaches the edges in every frame of a drag or a zoom out"(visitor) {
    await visitor.visit({ pattern: "carpet", suggest: "on", view: "40:1000,1000,81,81" });
    const before = await visitor.shownCommand();
    await visitor.run(watchCoverage);
    await visitor.drag({ x: 350, y: 300 }, { x: 100, y: 200 });
    await until(async () => (await visitor.shownCommand()) !== before);
    await visitor.holdKey("-", 8);
    await visitor.settled();
    const { least, frames } = await visitor.run(() => Reflect.get(window, "coverage"));
    assert.ok(least === 1 && frames > 5, `${least} in ${frames} frames`);
  },
};

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, async (t) => {
    const visitor = new Visitor(await startSession(t, engine));
    for (const [title, check] of Object.entries(CHECKS)) await t.test(title, () => check(visitor));
  });
}
