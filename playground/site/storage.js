// What outlives a reload. A tab finds its own work first, and a new tab the latest of any.

// One host may serve several playgrounds, and other pages.
const PREFIX = `boardwright:${new URL(".", import.meta.url).pathname}:`;

/** @type {("sessionStorage" | "localStorage")[]} */
const STORES = ["sessionStorage", "localStorage"];

/**
 * @param {string} key
 * @param {boolean} [ofAnyTab] Whether to pass over this tab's own.
 * @returns {unknown}
 */
export function recall(key, ofAnyTab = false) {
  try {
    const texts = STORES.slice(ofAnyTab ? 1 : 0).map((store) =>
      window[store].getItem(PREFIX + key),
    );
    return JSON.parse(texts.find((text) => text !== null) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 * @returns {boolean} False if the browser's storage is full or forbidden.
 */
export function keep(key, value) {
  try {
    const text = JSON.stringify(value);
    STORES.forEach((store) => window[store].setItem(PREFIX + key, text));
    return true;
  } catch {
    return false;
  }
}
