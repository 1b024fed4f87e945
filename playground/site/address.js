// The address bar, which always holds a link to what is shown.

import { receive, usualName } from "./arrivals.js";
import { namedFiles } from "./command.js";
import { onClick } from "./dom.js";
import { call } from "./engine.js";
import { isOver } from "./hunt-progress.js";
import { saveWork } from "./library.js";
import { problem, TOO_LONG } from "./limits.js";
import { decode, encode } from "./link.js";
import { dismiss, refuse } from "./messages.js";
import { sharedStore } from "./storage.js";
import { copy } from "./takeaway.js";

/** @import { Editor } from "./editor.js" */

/** The mark of an address that the page wrote while it could not store the work, and that a reload needs. */
export const UNSTORED = "unstored";
/** Browsers refuse a page that changes its address at every key. */
const DELAY_MS = 300;

/** @param {Editor} editor */
export function connectAddress(editor) {
  let timer = 0;
  editor.watch(() => {
    clearTimeout(timer);
    timer = window.setTimeout(() => update(editor), DELAY_MS);
  });
  onClick("copy-link", () => copyLink(editor, `Copied a link.${editor.caveat}`));
  addEventListener("hashchange", () => {
    const fragment = location.hash;
    editor.open(() => linkedWork(fragment));
  });
}

/**
 * @param {Editor} editor
 * @param {string} done What to say afterwards.
 */
export const copyLink = async (editor, done) =>
  (await update(editor)) ? copy(location.href, done) : refuse(TOO_LONG);

/**
 * The work in a link, unless there is none or the page has written the address itself.
 * @param {string} fragment
 */
export async function linkedWork(fragment) {
  // After a reload the address is the page's own, and may be older than the stored work.
  if (!fragment || history.state === "own") return undefined;
  try {
    return await receiveLink(fragment);
  } finally {
    if (location.hash === fragment) history.replaceState(addressMark(), "");
  }
}

const addressMark = () => (sharedStore.isAllSaved ? "own" : UNSTORED);

/** @param {string} fragment */
async function receiveLink(fragment) {
  const linked = await decode(fragment);
  const state = linked?.format === 1 ? await call("upgradeWhole", linked) : linked;
  const view = state && (await call("look", state));
  if (!state || !view || "error" in view) {
    refuse(
      problem("this link is damaged, so it was not opened", "ask for it again, and copy all of it"),
    );
    return undefined;
  }
  dismiss();
  // The line is written anew, so that it holds nothing that a shell would run.
  const work = receive(`${usualName(view.command)} from a link`, view.command, state);
  const hunt = work.kind === "hunt" && (await call("look", work.state));
  // A hunt that has ended would show its eggs.
  if (!hunt || "error" in hunt || !isOver(hunt, work.state)) return work;
  return saveWork({ ...work, state: { ...work.state, asked: [], hasGivenUp: undefined } });
}

/**
 * A hunt's questions are left out, so that whoever gets the link starts afresh.
 * @param {Editor} editor
 */
async function update({ view, isBlank, shown: { line, files, columns } }) {
  const named = Object.values(namedFiles(view.command, files));
  const needed = Object.entries(files).filter(([name]) => named.includes(name));
  const fragment = isBlank
    ? undefined
    : await encode({ line, files: Object.fromEntries(needed), asked: [], columns });
  history.replaceState(addressMark(), "", fragment ?? location.pathname);
  return fragment !== undefined;
}
