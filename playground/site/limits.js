// What the page refuses, so that it stays quick. The engine has limits of its own.

/** Characters in a command line, a file, a pasted diagram, or all that a link holds. */
export const MOST_CHARACTERS = 100_000;

/** How long the engine may work on one request. */
export const MOST_SECONDS = 5;

/**
 * An error with its cure, laid out like the command's.
 * @param {string} cause
 * @param {string} cure
 */
export const problem = (cause, cure) => `error: ${cause}\n  = help: ${cure}\n`;

export const TOO_LONG = problem(
  `that is past this page's limit of ${MOST_CHARACTERS.toLocaleString("en")} characters`,
  "use the command in a shell, which takes more",
);

export const TOO_SLOW = problem(
  `that is past this page's limit of ${MOST_SECONDS} seconds`,
  "draw less, or use the command in a shell",
);
