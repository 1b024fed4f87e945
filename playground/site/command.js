// A command line as a value. It knows the shape of options, and leaves their meaning to the engine.

/**
 * @typedef {{ name: string, value?: string }} Option
 * @typedef {{ name: string, operands: string[], options: Option[] }} Command
 */

/**
 * @typedef {object} OptionInfo
 * @property {string} long
 * @property {string | null} short
 * @property {boolean} takesValue
 * @property {boolean} isForPictures Whether text refuses it.
 * @property {boolean} isForOutput Whether it says only where or in which form the result goes.
 */

/** @type {OptionInfo[]} */
let known = [];

/**
 * Must be called once, before a command is parsed or edited.
 * @param {OptionInfo[]} options The engine's own list.
 */
export function learnOptions(options) {
  known = options;
}

/** The names of the options that text refuses. */
export const pictureOptions = () =>
  known.filter((option) => option.isForPictures).map(({ long }) => long);

/** The names of the options that say where and in which form the result goes. */
export const outputOptions = () =>
  known.filter((option) => option.isForOutput).map(({ long }) => long);

/** @param {string} word */
const isOption = (word) => /^-[^\d>]/.test(word);

/**
 * @param {string[]} words Without the program's name.
 * @returns {Command}
 */
export function fromWords([name = "", ...words]) {
  /** @type {Command} */
  const command = { name, operands: [], options: [] };
  /** @type {Option | undefined} */
  let waiting;
  for (const word of words) {
    const [, flag = word, value] =
      /^(--[^=]+|-[a-z])(?:=|(?<=^-[a-z])(?=.))(.*)$/s.exec(word) ?? [];
    if (isOption(word)) {
      const info = known.find(({ long, short }) => flag === long || flag === short);
      const option = { name: info?.long ?? flag, value };
      command.options.push(option);
      waiting = value === undefined && info?.takesValue !== false ? option : undefined;
    } else if (waiting) {
      waiting.value = word;
      waiting = undefined;
    } else {
      command.operands.push(word);
    }
  }
  return command;
}

/**
 * @param {Command} command
 * @returns {string[]}
 */
export function toWords({ name, operands, options }) {
  const spelled = options.flatMap(({ name, value }) => {
    if (value === undefined) return [name];
    if (/^-./s.test(value)) return [`${name}=${value}`];
    return [name === "--output" ? "-o" : name, value];
  });
  return [name, ...operands, ...spelled];
}

/**
 * The line to give a shell, in which every word stays text.
 * @param {Command} command
 */
export function toLine(command) {
  /** @param {string} word */
  const quote = (word) =>
    /^[\w+,./:@-][\w+,./:=@-]*$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ["boardwright", ...toWords(command)].map(quote).join(" ");
}

/**
 * @param {Command} command
 * @param {string[]} names
 */
export const has = (command, ...names) => command.options.some(({ name }) => names.includes(name));

/**
 * @param {Command} command
 * @param {string} name
 */
export const valueOf = (command, name) =>
  command.options.find((option) => option.name === name)?.value;

/**
 * @param {Command} command
 * @param {string[]} names
 * @returns {Command}
 */
export const without = (command, ...names) => ({
  ...command,
  options: command.options.filter(({ name }) => !names.includes(name)),
});

/**
 * @param {Command} command
 * @param {string} name
 * @param {string} [value]
 * @returns {Command}
 */
export const adding = (command, name, value) => ({
  ...command,
  options: [...command.options, { name, value }],
});

/**
 * @param {Command} command
 * @param {string} name
 * @param {string} [value]
 */
export const setting = (command, name, value) => adding(without(command, name), name, value);

/**
 * Gives an option another value, and keeps its place.
 * @param {Command} command
 * @param {string} name
 * @param {string} value
 * @returns {Command}
 */
export const replacing = (command, name, value) =>
  has(command, name)
    ? {
        ...command,
        options: command.options.map((option) => (option.name === name ? { name, value } : option)),
      }
    : adding(command, name, value);

/**
 * @param {Command} command
 * @param {string} name An option that may be repeated.
 */
export const valuesOf = (command, name) =>
  command.options.flatMap((option) => (option.name === name ? (option.value ?? []) : []));

/**
 * @param {string} name
 * @param {string[]} operands
 * @returns {Command}
 */
export const bare = (name, ...operands) => ({ name, operands, options: [] });

/**
 * The command that prints the figure as text, in the format that `command` names if that is a text.
 * @param {Command} command
 */
export function forText(command) {
  const text = without(command, "--output", "--color", ...pictureOptions());
  return /^(svg|png|html)$/.test(valueOf(text, "--format") ?? "")
    ? without(text, "--format")
    : text;
}

/**
 * The command that writes the figure to a picture file.
 * @param {Command} command
 * @param {string} fallback The file, unless the command names one.
 */
export function forPicture(command, fallback) {
  const named = valueOf(command, "--output") ?? "";
  const file = /\.svg$/i.test(named) ? named : fallback;
  return adding(without(command, ...outputOptions()), "--output", file);
}

/**
 * The files that a command reads: a board file, a garden or lists, and values.
 * @param {Command} command
 * @param {Record<string, string>} files
 * @returns {{ board?: string, input?: string, values?: string }}
 */
export function namedFiles(command, files) {
  const board = valueOf(command, "--board") ?? "";
  const input = command.name === "draw" ? valueOf(command, "--from") : command.operands[0];
  return {
    board: board.includes(".") || Object.hasOwn(files, board) ? board : undefined,
    input: input === "-" ? undefined : input,
    values: valuesOf(command, "--values").find((name) => Object.hasOwn(files, name)),
  };
}
