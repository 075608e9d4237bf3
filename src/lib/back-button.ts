// Back closes an open dialog. Where it would change nothing that shows, it goes further back.
//
// A dialog adds one step to the browser's history, which stays there for the next dialog to use.
// Taking it away at each Close would race with whatever the player does next.

interface Step {
  /** How far it is from the start of the history. The page's first step has no state. */
  readonly depth: number;
  readonly isForDialog?: boolean;
}

/** The top one is last. */
let dialogs: HTMLDialogElement[] = [];
let here = arriveFrom(0);

export function openDialog(dialog: HTMLDialogElement): void {
  dialogs = [...dialogs.filter((other) => other.open && other !== dialog), dialog];
  if (!dialog.open) dialog.showModal();
  markCovered();
  dialog.addEventListener("close", markCovered);
  addStepForDialog();
}

/** Takes a link out of the address, so that a reload opens the board and not the link again. */
export function forgetLink(): void {
  history.replaceState({ depth: here.depth }, "", location.pathname + location.search);
  here.hash = "";
  if (dialogs.some(({ open }) => open)) addStepForDialog();
}

/** Puts a link in the address, without opening it. What is `noted` is in `history.state` after a reload. */
export function showLink(fragment: string, noted: object): void {
  history.replaceState({ ...history.state, ...noted }, "", fragment);
  here.hash = location.hash;
}

/** A dialog that another has opened over is out of sight, until that one closes. */
function markCovered(): void {
  const top = dialogs.filter(({ open }) => open).at(-1);
  for (const dialog of dialogs)
    dialog.toggleAttribute("data-covered", dialog.open && dialog !== top);
}

function currentStep(): Step {
  return history.state ?? { depth: 0 };
}

/** The browser adds a step for a link, but gives it no depth. */
function arriveFrom(depth: number): { depth: number; hash: string } {
  if (location.hash && !history.state) history.replaceState({ depth: depth + 1 }, "");
  return { depth: currentStep().depth, hash: location.hash };
}

function addStepForDialog(): void {
  if (currentStep().isForDialog) return;
  history.pushState({ depth: ++here.depth, isForDialog: true }, "");
}

function goneBack(): void {
  const open = dialogs.filter((dialog) => dialog.open);
  if (open.length === 0) return history.back();
  open.pop()?.close();
  if (open.length > 0) addStepForDialog();
}

addEventListener("popstate", () => {
  const left = here;
  here = arriveFrom(left.depth);
  const isOtherLink = here.hash !== "" && here.hash !== left.hash;
  if (!isOtherLink && here.depth < left.depth) goneBack();
});
