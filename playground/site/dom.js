// Finding and making elements, with their types.

/**
 * @template {Element} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} #${id}`);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export const onClick = (id, action) =>
  element(id, HTMLButtonElement).addEventListener("click", action);

/**
 * A group of radio buttons, whose `value` is that of the chosen one.
 * @param {string} id
 */
export function choice(id) {
  const group = element(id, HTMLFieldSetElement);
  return {
    group,
    get value() {
      return [...group.querySelectorAll("input")].find((input) => input.checked)?.value ?? "";
    },
    set value(value) {
      group.querySelectorAll("input").forEach((input) => (input.checked = input.value === value));
    },
  };
}

/**
 * Writing the same text again would move the caret, or make a screen reader repeat it.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  const isField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
  if (isField && target.value !== text) target.value = text;
  if (!isField && target.textContent !== text) target.textContent = text;
}

/**
 * Fills a box for errors, which is a stop of the Tab key only while there is something to scroll.
 * @param {HTMLElement} box
 * @param {string} text
 */
export function setReport(box, text) {
  // A line that is quoted must not wrap, or its caret would point elsewhere.
  const part = (/** @type {string} */ lines, /** @type {number} */ index) =>
    index % 2 === 0 ? lines : make("span", { className: "excerpt" }, lines);
  if (box.textContent !== text)
    box.replaceChildren(...text.split(/((?:^[ \d]*\|.*\n)+)/m).map(part));
  box.tabIndex = text ? 0 : -1;
}
