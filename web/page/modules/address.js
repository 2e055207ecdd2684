// The form in the address, after the #, which a browser sends to no server.

import { KEYS } from "./fields.js";

/** What an address means by a field that it leaves out, where that is not empty. */
const IMPLIED = { format: "png", scope: "view" };

/** Stored addresses have these keys, which now decide nothing. */
const RETIRED_KEYS = ["deepen"];

/** @type {Form} */
export const FIRST_VISIT = { ...IMPLIED, pattern: "carpet", suggest: "on" };

const LONGEST = 300_000;

/** @returns {{ form: Form, problem?: Problem }} */
export function readAddress() {
  const text = location.hash.slice(1);
  if (!text) return { form: FIRST_VISIT };
  const query = text.length <= LONGEST ? [...new URLSearchParams(text)] : [];
  const entries = query.filter(([key]) => !RETIRED_KEYS.includes(key));
  const known = Object.fromEntries(entries.filter(([key]) => KEYS.includes(key)));
  if (!("pattern" in known)) {
    const problem = {
      message: ["this address is damaged or too long"],
      hint: ["the usual picture is shown instead"],
    };
    return { form: FIRST_VISIT, problem };
  }
  const problem = {
    message: ["a part of this address was not understood"],
    hint: ["the picture shows the rest"],
  };
  const isWhole = entries.length === Object.keys(known).length;
  return { form: { ...IMPLIED, ...known }, problem: isWhole ? undefined : problem };
}

/** @param {Form} form */
export function addressOf(form) {
  /** @param {string} key */
  const isNeeded = (key) =>
    key === "pattern" || (form[key] && form[key] !== Reflect.get(IMPLIED, key));
  const query = new URLSearchParams(KEYS.filter(isNeeded).map((key) => [key, form[key]]));
  // These are safe after a #, and masks and views are easier to read with them.
  return new URL(`#${query}`.replace(/%2C|%2F|%3A/g, decodeURIComponent), location.href).href;
}
