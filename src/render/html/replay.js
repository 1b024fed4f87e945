// Switches between the steps of a replay, which are all drawn and worded already.

(() => {
  "use strict";

  /**
   * @typedef {string | number[]} Fragment A text, or the indices of the fragments that make one.
   * @typedef {number[]} Step The index of the fragment of each of its fields.
   */

  /** The rows that the list holds before and after those in view. Few keep long games quick. */
  const SPARE_ROWS = 300;

  const FIELDS = { picture: 0, text: 1, words: 2, pieces: 3, fault: 4, heading: 5 };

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
  const search = find("search", HTMLInputElement);
  const notice = find("notice", HTMLElement);
  const copyButton = find("copy", HTMLButtonElement);

  /** @type {{ fragments: Fragment[], steps: Step[], captures: number[] }} */
  const { fragments, steps, captures } = JSON.parse(find("steps", HTMLScriptElement).text);
  /** @type {Map<number, HTMLLIElement>} */
  const rows = new Map();
  /** The indices of the steps that the search has left in the list. */
  let listed = [...steps.keys()];
  let current = 0;
  let playTimer = 0;
  let addressTimer = 0;

  /** @type {(index: number) => string} */
  const textOf = (index) => {
    const fragment = fragments[index] ?? "";
    return typeof fragment === "string" ? fragment : fragment.map(textOf).join("");
  };
  /** @type {(index: number, field: keyof typeof FIELDS) => string} */
  const fieldOf = (index, field) => textOf(steps[index]?.[FIELDS[field]] ?? -1);
  /** @type {(index: number) => string} */
  const faultOf = (index) => fieldOf(index, "fault");
  /** @type {(index: number) => string} */
  const summaryOf = (index) =>
    [`${index + 1}.`, faultOf(index) && `\u26a0 ${faultOf(index)};`, fieldOf(index, "heading")]
      .filter(Boolean)
      .join(" ");

  /** @param {number} index */
  const makeRow = (index) => {
    const row = document.createElement("li");
    const button = document.createElement("button");
    Object.assign(button, { type: "button", textContent: summaryOf(index) });
    button.classList.toggle("fault", faultOf(index) !== "");
    button.addEventListener("click", () => go(index));
    Object.assign(row, { ariaPosInSet: index + 1, ariaSetSize: steps.length });
    row.append(button);
    return row;
  };

  /** Where the step `index` is in the list, or else the next that is listed, or the last. */
  const placeOf = (/** @type {number} */ index) => {
    const place = listed.findIndex((other) => other >= index);
    return place < 0 ? listed.length - 1 : place;
  };

  /**
   * Makes the rows around that of the step `middle`. The current one, or else that, is the list's
   * one Tab stop.
   * @param {number} middle
   */
  const makeRowsAround = (middle) => {
    const place = placeOf(middle);
    const wanted = new Set(listed.slice(Math.max(0, place - SPARE_ROWS), place + SPARE_ROWS));
    for (const [index, row] of rows) {
      if (!wanted.has(index) && rows.delete(index)) row.remove();
    }
    const tabStop = wanted.has(current) ? current : listed[place];
    /** @type {HTMLLIElement | null} */
    let below = null;
    for (const index of [...wanted].reverse()) {
      /** @type {HTMLLIElement} */
      const row = rows.get(index) ?? list.insertBefore(makeRow(index), below);
      rows.set(index, row);
      Object.assign(row.children[0] ?? {}, {
        ariaCurrent: index === current ? "step" : null,
        tabIndex: index === tabStop ? 0 : -1,
      });
      below = row;
    }
  };

  /**
   * Like `makeRowsAround`, and keeps the row of that step where it was on the screen.
   * @param {number} middle
   */
  const moveRows = (middle) => {
    const row = rows.get(middle);
    const fromTop = row ? row.offsetTop - list.scrollTop : 0;
    makeRowsAround(middle);
    if (row && row.offsetTop - list.scrollTop !== fromTop) list.scrollTop = row.offsetTop - fromTop;
  };

  /** Makes further rows when scrolling comes near the end of those that there are. */
  const onScroll = () => {
    const margin = 3 * list.clientHeight;
    if (list.scrollTop > margin && list.scrollHeight - list.scrollTop > margin) return;
    const inView = [...rows].filter(([, row]) => row.offsetTop + row.offsetHeight > list.scrollTop);
    if (inView.length > 0) moveRows(Math.min(...inView.map(([index]) => index)));
  };

  const showCurrentRow = () => {
    const hadFocus = list.contains(document.activeElement);
    moveRows(current);
    const row = rows.get(listed[placeOf(current)] ?? -1);
    if (!row) return;
    const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
    list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
    if (hadFocus) row.querySelector("button")?.focus({ preventScroll: true });
  };

  const filterList = () => {
    const wanted = search.value.trim().toLowerCase();
    // A move's own words say "bumps" or "capturing".
    const captured = new Set(
      wanted.length > 3 && "captures captured".includes(wanted) ? captures : [],
    );
    const matches = (/** @type {number} */ index) =>
      captured.has(index) ||
      [fieldOf(index, "heading"), fieldOf(index, "words"), faultOf(index)].some((text) =>
        text.toLowerCase().includes(wanted),
      );
    listed = [...steps.keys()].filter(matches);
    notice.textContent = wanted && `Found in ${listed.length} of ${steps.length} steps`;
    showCurrentRow();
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
    find("foreground", SVGGElement).innerHTML = fieldOf(current, "picture");
    showWrapped("text", fieldOf(current, "text"));
    find("words", HTMLElement).textContent = fieldOf(current, "heading");
    showWrapped("pieces", fieldOf(current, "pieces"));
    find("fault", HTMLElement).textContent = faultOf(current);
    find("number", HTMLElement).textContent = slider.value = `${current + 1}`;
    slider.ariaValueText = summaryOf(current);
    showCurrentRow();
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

  /**
   * Goes to the first of `indices` after the current step, or else round to the first of all.
   * @param {number[]} indices
   */
  const goToNext = (indices) =>
    go(indices.find((index) => index > current) ?? indices[0] ?? current);

  const copyLink = async () => {
    const link = new URL(`#step=${current + 1}`, location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      notice.textContent = `Copied the link to step ${current + 1}`;
    } catch {
      notice.textContent = `The browser does not allow copying. The link is ${link}`;
    }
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
      ...(list.contains(target) && {
        ArrowUp: listed.findLast((index) => index < current) ?? current,
        ArrowDown: listed.find((index) => index > current) ?? current,
      }),
    };
    const goal = goals[event.key];
    if (goal !== undefined) go(goal);
    else if (event.key === " " && !target.matches("button")) togglePlaying();
    else return;
    event.preventDefault();
  };

  /** A link that was pasted from a sentence may end with its punctuation. */
  const stepInAddress = () => {
    const number = isAlone() ? /^#(?:step=)?(\d+)\b/i.exec(location.hash)?.[1] : undefined;
    return number === undefined ? undefined : Number(number) - 1;
  };

  for (const control of root.querySelectorAll("[data-needs-script]")) {
    control.removeAttribute("hidden");
  }
  find("without-script", HTMLElement).hidden = true;
  copyButton.hidden = !isAlone();
  copyButton.addEventListener("click", copyLink);
  list.addEventListener("scroll", onScroll);
  // A page that is loaded hidden has no sizes until it is shown.
  new ResizeObserver(showCurrentRow).observe(list);
  search.addEventListener("input", filterList);
  search.addEventListener("keydown", (event) => event.key === "Enter" && goToNext(listed));
  slider.addEventListener("input", () => go(slider.valueAsNumber - 1));
  playButton.addEventListener("click", togglePlaying);
  find("previous", HTMLButtonElement).addEventListener("click", () => go(current - 1));
  find("next", HTMLButtonElement).addEventListener("click", () => go(current + 1));
  root.querySelector("[data-next-capture]")?.addEventListener("click", () => goToNext(captures));
  root
    .querySelector("[data-next-fault]")
    ?.addEventListener("click", () => goToNext([...steps.keys()].filter(faultOf)));
  document.addEventListener("keydown", onKey, { capture: true });
  addEventListener("hashchange", () => {
    const index = stepInAddress();
    if (index !== undefined) go(index);
  });
  show(stepInAddress() ?? 0);
})();
