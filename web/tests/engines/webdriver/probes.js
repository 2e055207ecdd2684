// What the driver runs in the page. These are sent as text, so each stands alone.

/**
 * The elements that `css` selects, narrowed by whatever else is given.
 * @typedef {object} Query
 * @property {string} css
 * @property {string} [text] Is somewhere in the element's text.
 * @property {boolean} [innermost] No child has that text too.
 * @property {string} [name] Is in the element's label, or else in its text.
 * @property {boolean} [exact] The name is the whole of it.
 * @property {boolean} [visible]
 * @property {number} [index]
 */

/** @param {Query} query */
export function findAll({ css, text = "", innermost, name, exact, visible, index }) {
  /** @param {Element} element */
  const hasText = (element) => (element.textContent ?? "").includes(text);
  /** @param {HTMLInputElement} element */
  function hasName(element) {
    const own = (element.ariaLabel ?? (element.labels?.[0] ?? element).textContent ?? "").trim();
    return name === undefined || (exact ? own === name : own.includes(name));
  }
  const found = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(css))]
    .filter((element) => hasText(element) && hasName(element))
    .filter((element) => !innermost || ![...element.children].some(hasText))
    .filter((element) => !visible || (element.checkVisibility() && element.offsetHeight > 0));
  return index === undefined ? found : found.slice(index, index + 1);
}

/**
 * Scrolls to an element, and gives the point to aim at, unless something else covers that.
 * @param {Element} element
 * @param {{ x: number, y: number } | null} offset From its corner. Without it, its middle.
 */
export function aimAt(element, offset) {
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  const x = box.x + (offset?.x ?? box.width / 2);
  const y = box.y + (offset?.y ?? box.height / 2);
  return element.contains(document.elementFromPoint(x, y)) && { x, y };
}

/** WebDriver hears of no error, saved file or copied text, so this notes them in the page. */
export function watchPage() {
  /** @type {{ faults: string[], files: { name: string, url: string }[] }} */
  const noted = { faults: [], files: [] };
  Object.assign(window, { noted });
  addEventListener("error", ({ message }) => noted.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => noted.faults.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => noted.faults.push(blockedURI));

  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => noted.files.push({ name: this.download, url: String(reader.result) });
    reader.readAsDataURL(Reflect.get(window, "blobs").get(this.href));
  };

  // The browser still decides whether the page may write. To read, it would ask the user.
  const { clipboard } = navigator;
  const write = clipboard.writeText.bind(clipboard);
  clipboard.writeText = async (text) => {
    await write(text);
    clipboard.readText = async () => text;
  };
}
