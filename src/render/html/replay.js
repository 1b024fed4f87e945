// Switches between the steps of a replay, which are all drawn and worded already.

(() => {
  "use strict";

  /**
   * @typedef {string | number[]} Fragment A text, or the indices of the fragments that make one.
   * @typedef {[picture: number, text: number, words: number, pieces: number, fault: number]} Step
   */

  /** The rows that the list holds before and after those in view. Few keep long games quick. */
  const SPARE_ROWS = 300;

  const root = document.currentScript?.parentElement;
  if (!root) return;
  /** Whether it is the whole page, and so may use the page's address and keys. */
  const isAlone = () => root.matches("body > :only-child") && location.protocol !== "about:";

  /**
   * @template {Element} T
   * @param {string} name
   * @param {new () => T} type
   * @returns {T}
   */
  const find = (name, type) => {
    const found = root.querySelector(`[data-${name}]`);
    if (found instanceof type) return found;
    throw new Error(`the replay has no ${name}`);
  };
  const slider = find("slider", HTMLInputElement);
  const playButton = find("play", HTMLButtonElement);
  const list = find("list", HTMLOListElement);

  /** @type {{ fragments: Fragment[], steps: Step[] }} */
  const { fragments, steps } = JSON.parse(find("steps", HTMLScriptElement).text);
  /** @type {Map<number, HTMLLIElement>} */
  const rows = new Map();
  let current = 0;
  let playTimer = 0;
  let addressTimer = 0;

  /** @type {(index: number) => string} */
  const textOf = (index) => {
    const fragment = fragments[index] ?? "";
    return typeof fragment === "string" ? fragment : fragment.map(textOf).join("");
  };
  /** @type {(index: number, field: 0 | 1 | 2 | 3 | 4) => string} */
  const fieldOf = (index, field) => textOf(steps[index]?.[field] ?? -1);
  /** @type {(index: number) => string} */
  const faultOf = (index) => fieldOf(index, 4);
  /** @type {(index: number) => string} */
  const summaryOf = (index) =>
    [`${index + 1}.`, faultOf(index) && `\u26a0 ${faultOf(index)};`, fieldOf(index, 2)]
      .filter(Boolean)
      .join(" ");

  /** @param {number} index */
  const makeRow = (index) => {
    const [row, button] = [document.createElement("li"), document.createElement("button")];
    Object.assign(button, { type: "button", textContent: summaryOf(index) });
    button.title = summaryOf(index);
    button.classList.toggle("fault", faultOf(index) !== "");
    button.addEventListener("click", () => go(index));
    row.style.setProperty("--index", `${index}`);
    Object.assign(row, { ariaPosInSet: index + 1, ariaSetSize: steps.length });
    row.append(button);
    return row;
  };

  const rowHeight = () => list.scrollHeight / steps.length;

  /** Makes the rows near those in view, and marks the current one as the list's one Tab stop. */
  const updateList = () => {
    const top = Math.floor(list.scrollTop / rowHeight());
    const first = Math.max(0, top - SPARE_ROWS);
    const last = Math.min(steps.length - 1, top + 2 * SPARE_ROWS);
    for (const [index, row] of rows) {
      if (index !== current && (index < first || index > last) && rows.delete(index)) row.remove();
    }
    const range = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
    /** @type {HTMLLIElement | null} */
    let below = null;
    for (const index of [...new Set([current, ...range])].sort((a, b) => b - a)) {
      /** @type {HTMLLIElement} */
      const row = rows.get(index) ?? list.insertBefore(makeRow(index), below);
      rows.set(index, row);
      Object.assign(row.children[0] ?? {}, {
        ariaCurrent: index === current ? "step" : null,
        tabIndex: index === current ? 0 : -1,
      });
      below = row;
    }
  };

  /**
   * Sets an element's text, and lets a long piece list wrap after a comma and not inside a word.
   * @param {string} name
   * @param {string} text
   */
  const showWrapped = (name, text) => {
    const nodes = text.split(/(?<=,)/).flatMap((part) => [part, document.createElement("wbr")]);
    find(name, HTMLElement).replaceChildren(...nodes);
  };

  /** @param {number} index */
  const show = (index) => {
    current = Math.max(0, Math.min(steps.length - 1, index));
    find("foreground", SVGGElement).innerHTML = fieldOf(current, 0);
    showWrapped("text", fieldOf(current, 1));
    find("words", HTMLElement).textContent = fieldOf(current, 2);
    showWrapped("pieces", fieldOf(current, 3));
    find("fault", HTMLElement).textContent = faultOf(current);
    find("number", HTMLElement).textContent = slider.value = `${current + 1}`;
    slider.ariaValueText = summaryOf(current);

    const hadFocus = list.contains(document.activeElement);
    const [top, height] = [current * rowHeight(), rowHeight()];
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + height - list.clientHeight));
    updateList();
    if (hadFocus) rows.get(current)?.querySelector("button")?.focus({ preventScroll: true });
  };

  /** Browsers limit how often the address may change, so this waits for a pause. */
  const updateAddress = () => {
    clearTimeout(addressTimer);
    const write = () => history.replaceState(null, "", `#step=${current + 1}`);
    if (isAlone()) addressTimer = setTimeout(write, 100);
  };

  /** @param {boolean} isPlaying */
  const setPlaying = (isPlaying) => {
    clearTimeout(playTimer);
    const advance = () => {
      show(current + 1);
      updateAddress();
      setPlaying(current + 1 < steps.length);
    };
    const delay = Number(find("speed", HTMLSelectElement).value);
    playTimer = isPlaying ? setTimeout(advance, delay) : 0;
    playButton.textContent = playButton.dataset[isPlaying ? "whilePlaying" : "whilePaused"] ?? "";
    // A screen reader could not keep up with a game that plays.
    find("status", HTMLElement).ariaLive = isPlaying ? "off" : "polite";
  };

  /** @param {number} index */
  const go = (index) => {
    setPlaying(false);
    show(index);
    updateAddress();
  };

  const togglePlaying = () => {
    if (!playTimer && current + 1 === steps.length) go(0);
    setPlaying(!playTimer);
  };

  const goToNextFault = () => {
    const later = steps.map((_, offset) => (current + 1 + offset) % steps.length);
    go(later.find(faultOf) ?? current);
  };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const target = event.target instanceof Element ? event.target : root;
    if (!root.contains(target) && !isAlone()) return;
    if (event.altKey || event.ctrlKey || event.metaKey || target.matches("input, select")) return;
    /** @type {Record<string, number>} */
    const goals = {
      ArrowLeft: current - 1,
      ArrowRight: current + 1,
      Home: 0,
      End: steps.length - 1,
      ...(list.contains(target) && { ArrowUp: current - 1, ArrowDown: current + 1 }),
    };
    const goal = goals[event.key];
    if (goal !== undefined) go(goal);
    else if (event.key === " " && !target.matches("button")) togglePlaying();
    else return;
    event.preventDefault();
  };

  const showAddress = () => {
    const number = isAlone() ? /^#(?:step=)?(\d+)$/.exec(location.hash)?.[1] : undefined;
    show(number === undefined ? current : Number(number) - 1);
  };

  for (const control of root.querySelectorAll("[data-needs-script]")) {
    control.removeAttribute("hidden");
  }
  list.style.setProperty("--count", `${steps.length}`);
  list.addEventListener("scroll", updateList);
  slider.addEventListener("input", () => go(slider.valueAsNumber - 1));
  playButton.addEventListener("click", togglePlaying);
  find("previous", HTMLButtonElement).addEventListener("click", () => go(current - 1));
  find("next", HTMLButtonElement).addEventListener("click", () => go(current + 1));
  root.querySelector("[data-next-fault]")?.addEventListener("click", goToNextFault);
  document.addEventListener("keydown", onKey, { capture: true });
  addEventListener("hashchange", showAddress);
  showAddress();
})();
