// Starts the page, and keeps what is common to its three jobs.

import { connectAddress, linkedWork, UNSTORED } from "./address.js";
import { connectBoard } from "./board.js";
import { connectBoards } from "./boards.js";
import { connectCaption } from "./caption.js";
import { learnOptions } from "./command.js";
import { connectControl } from "./controls.js";
import { keepDoubleClicksInDialogs } from "./dialogs.js";
import { choice, element, onClick, setText } from "./dom.js";
import { Editor } from "./editor.js";
import { call } from "./engine.js";
import { connectExamples } from "./examples.js";
import { connectFields } from "./fields.js";
import { connectFiles } from "./files.js";
import { connectGarden } from "./garden.js";
import { connectHunt, randomHunt } from "./hunt.js";
import { addWork, allWorks, findWork } from "./library.js";
import { dismiss, dismissOnKey } from "./messages.js";
import { migrate } from "./migration.js";
import { connectResult } from "./result.js";
import { FIRST, KINDS } from "./state.js";
import { sharedStore, tabStore } from "./storage.js";
import { connectTakeaway } from "./takeaway.js";
import { connectTurns } from "./turns.js";
import { connectWorkList } from "./work-list.js";

try {
  learnOptions(await call("options"));
  await migrate();
  const editor = await Editor.start(await firstWork());
  connectBoards(editor, await call("boards"));
  const parts = [
    connectJobs,
    connectUndo,
    connectBoard,
    connectGarden,
    connectHunt,
    connectTurns,
    connectResult,
    connectFields,
    connectCaption,
    connectFiles,
    connectWorkList,
    connectTakeaway,
    connectAddress,
  ];
  parts.forEach((connect) => connect(editor));
  editor.watch(announce);
  keepFocus(editor);
  keepDoubleClicksInDialogs();
  addEventListener("pointerdown", dismiss);
  addEventListener("keydown", dismissOnKey);
  addEventListener("storage", () => editor.follow());
  await Promise.all([editor.redraw(), connectExamples(editor)]);
  document.body.classList.remove("loading");
} catch (error) {
  setText(element("loading", HTMLElement), error instanceof Error ? error.message : `${error}`);
}

/** That of a link, or the one that this tab had open, or the latest of any tab. */
async function firstWork() {
  const open = findWork(`${tabStore.get("open")}`);
  // A reload that meets the writing of the address loses the mark that this is the page's own.
  const [navigation] = performance.getEntriesByType("navigation");
  const isReload =
    navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
  const linked =
    open && isReload && history.state !== UNSTORED ? undefined : await linkedWork(location.hash);
  const known = linked ?? open ?? allWorks()[0];
  return known ?? addWork("figure", "First figure", FIRST.figure);
}

/**
 * Switching to a job goes on with its latest work.
 * @param {Editor} editor
 */
function connectJobs(editor) {
  const jobs = choice("jobs");
  /** @type {Map<string, string>} The id of the work that this tab last had open, for each kind. */
  const left = new Map();
  editor.watch(({ view, work }) => {
    document.body.dataset.job = view.command.name;
    left.set(work.kind, work.id);
    element("unkept", HTMLElement).hidden = sharedStore.isAllSaved;
  });
  const act = () => {
    const kind = KINDS[jobs.value] ?? "figure";
    const known = findWork(left.get(kind) ?? "") ?? allWorks().find((work) => work.kind === kind);
    return editor.open(
      known ??
        (kind === "hunt" ? randomHunt(editor.view) : addWork(kind, `First ${kind}`, FIRST[kind])),
    );
  };
  connectControl(editor, jobs.group, { act, show: () => (jobs.value = editor.view.command.name) });
}

/** @param {Editor} editor */
function connectUndo(editor) {
  onClick("undo", () => editor.travel("undo"));
  onClick("redo", () => editor.travel("redo"));
  addEventListener("keydown", (event) => {
    const isElsewhere =
      event.target instanceof Element && event.target.matches("textarea, [type=text], dialog *");
    const key = event.key.toLowerCase();
    const isShortcut = (event.ctrlKey || event.metaKey) && ["y", "z"].includes(key);
    if (!isShortcut || isElsewhere || editor.work.kind === "hunt") return;
    event.preventDefault();
    editor.travel(event.shiftKey || key === "y" ? "redo" : "undo");
  });
  editor.watch(({ history }) => {
    // A disabled button would drop the keyboard's focus.
    element("undo", HTMLElement).ariaDisabled = `${history.past.length === 0}`;
    element("redo", HTMLElement).ariaDisabled = `${history.future.length === 0}`;
  });
}

/**
 * Where the control that has the focus is hidden or removed, the focus goes to the board or the grass.
 * @param {Editor} editor
 */
function keepFocus(editor) {
  /** @type {EventTarget | null} */
  let focused = null;
  addEventListener("focusin", ({ target }) => (focused = target));
  const isShown = (/** @type {Element} */ control) =>
    control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible";
  editor.watch(() => {
    if (!(focused instanceof Element) || isShown(focused)) return;
    const controls = document.querySelectorAll("#again, .targets [tabindex='0'], #line");
    const next = [...controls].find(isShown);
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  });
}

/** Tells a screen reader what the picture now shows. */
function announce() {
  const description = element("picture", HTMLElement).querySelector("desc")?.textContent;
  setText(element("description", HTMLElement), description ?? "");
}
