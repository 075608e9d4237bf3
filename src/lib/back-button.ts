// Makes the browser's Back button close an open dialog. A dialog adds one step to the browser's
// history, and leaves it there for the next dialog, since removing the step at each Close would
// race with the player's next press.

interface Step {
  /** How many steps from the start of the history. The page's first step has no state. */
  readonly depth: number;
  readonly isForDialog?: boolean;
  readonly sentTo?: number;
}

/** The dialogs that have been opened, with the topmost last. */
let dialogs: HTMLDialogElement[] = [];
/** The step that the page is on, to tell at `popstate` whether the player went back. */
let here = { depth: 0, hash: "" };

export function connectBackButton(): void {
  here = readStep(0);
  addEventListener("popstate", () => {
    const left = here;
    here = readStep(left.depth);
    const isOtherLink = here.hash !== "" && here.hash !== left.hash;
    if (!isOtherLink && here.depth < left.depth) handleBack();
  });
}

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

/** Puts a link that this page has sent in the address, without opening it. */
export function showSentLink(fragment: string, sentTo?: number): void {
  history.replaceState({ ...history.state, sentTo }, "", fragment);
  here.hash = location.hash;
}

/** The seat that the link in the address was sent to, if this tab sent it. It outlasts a reload. */
export function readSentTo(): number | undefined {
  return currentStep().sentTo;
}

/** Hides each dialog that has another open over it. */
function markCovered(): void {
  const top = dialogs.filter(({ open }) => open).at(-1);
  for (const dialog of dialogs) {
    dialog.toggleAttribute("data-covered", dialog.open && dialog !== top);
  }
}

function currentStep(): Step {
  return history.state ?? { depth: 0 };
}

/** Reads the current step. A step that the browser added for a link first gets its depth. */
function readStep(depth: number): { depth: number; hash: string } {
  if (location.hash && !history.state) history.replaceState({ depth: depth + 1 }, "");
  return { depth: currentStep().depth, hash: location.hash };
}

function addStepForDialog(): void {
  if (currentStep().isForDialog) return;
  history.pushState({ depth: ++here.depth, isForDialog: true }, "");
}

function handleBack(): void {
  const open = dialogs.filter((dialog) => dialog.open);
  if (open.length === 0) return history.back();
  open.pop()?.close();
  if (open.length > 0) addStepForDialog();
}
