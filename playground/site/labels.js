// The text after the `=` of a move, an arrow or a label.

/**
 * `label` as the engine reads it whole, even if a part looks like a further move or label.
 * @param {string} label
 */
export const escapedLabel = (label) =>
  /=|[,;].*(\d|start|home)|\\[,;]/i.test(label) ? label.replace(/[,;=]/g, "\\$&") : label;

/** @type {(subject: string, label: string) => string} */
export const withLabel = (subject, label) =>
  label ? `${subject}=${escapedLabel(label)}` : subject;
