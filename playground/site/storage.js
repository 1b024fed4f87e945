// What outlives a reload.

// One host may serve several playgrounds, and other pages.
const PREFIX = `boardwright:${new URL(".", import.meta.url).pathname}:`;

class Store {
  #name;
  /**
   * What the browser refused to store, which lasts until a reload, and the text that it was to replace.
   * @type {Map<string, { value: unknown, stored: string | null | undefined }>}
   */
  #unsaved = new Map();

  /** @param {"sessionStorage" | "localStorage"} name */
  constructor(name) {
    this.#name = name;
  }

  /** Whether a reload would bring everything back. */
  get isAllSaved() {
    return this.#unsaved.size === 0;
  }

  /**
   * @param {string} key
   * @returns {unknown}
   */
  get(key) {
    return this.#unsaved.get(key)?.value ?? this.#use(() => JSON.parse(this.#read(key) ?? "null"));
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    this.#unsaved.set(key, { value, stored: this.#read(key) });
    this.#flush();
  }

  /**
   * Stores `entries`, and then deletes the key `replaced`. If that would lose stored data, it changes
   * nothing and returns false.
   * @param {string} replaced
   * @param {[key: string, value: unknown][]} entries
   */
  replace(replaced, entries) {
    const before = entries.map(([key]) => /** @type {const} */ ([key, this.get(key)]));
    entries.forEach((entry) => this.set(...entry));
    const isLasting = typeof this.#read(replaced) === "string";
    if (isLasting && entries.some(([key]) => this.#unsaved.has(key))) {
      before.forEach(([key, value]) => (value ? this.set(key, value) : this.delete(key)));
      return false;
    }
    this.delete(replaced);
    return true;
  }

  /** @param {string} key */
  delete(key) {
    this.#unsaved.delete(key);
    this.#use((store) => store.removeItem(PREFIX + key));
  }

  /**
   * The rest of each key that begins with `start`.
   * @param {string} start
   */
  keySuffixes(start) {
    const keys = [
      ...(this.#use(Object.keys) ?? []),
      ...[...this.#unsaved.keys()].map((key) => PREFIX + key),
    ];
    const own = [...new Set(keys)].filter((key) => key.startsWith(PREFIX + start));
    return own.map((key) => key.slice(PREFIX.length + start.length)).sort();
  }

  /** Tries to store all that is unsaved, except where another tab has written since. */
  #flush() {
    for (const [key, { value, stored }] of this.#unsaved) {
      if (this.#read(key) !== stored) continue;
      this.#use((store) => {
        store.setItem(PREFIX + key, JSON.stringify(value));
        this.#unsaved.delete(key);
      });
    }
  }

  /** @param {string} key */
  #read(key) {
    return this.#use((store) => store.getItem(PREFIX + key));
  }

  /**
   * @template T
   * @param {(store: Storage) => T} action
   * @returns {T | undefined} Nothing if the browser's storage is full or forbidden.
   */
  #use(action) {
    try {
      return action(window[this.#name]);
    } catch {
      return undefined;
    }
  }
}

export const sharedStore = new Store("localStorage");
export const tabStore = new Store("sessionStorage");
