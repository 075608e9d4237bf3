// Runs the Games dialog's changes in turn, shows how each went, and offers to undo the latest.

import { t } from "../../i18n/dialogs";
import { byId, setContent } from "../../lib/dom";
import { createJobQueue } from "../../lib/slices";
import { focusBody } from "../../views/dialog";
import { showNotice, withdrawNotice } from "../../views/notice";
import type { Change } from "./changes";

export class ChangeRunner {
  /** Reading and changing the stored games take a while, so each job waits for the job before. */
  readonly enqueue = createJobQueue();
  private undoMessage = "";

  constructor(
    private readonly dialog: HTMLDialogElement,
    private readonly afterChange: () => Promise<void>,
  ) {
    // The result goes below the part that scrolls, so it is always in view.
    dialog.append(byId("import-result"));
    dialog.addEventListener("close", () => withdrawNotice(this.undoMessage));
  }

  /** The result is shown last, once the lists agree with it. */
  run(change: Change): void {
    this.showResult("");
    this.enqueue(async () => {
      const result = await change();
      await this.afterChange();
      this.showResult(result ?? "");
    });
  }

  /** Only the latest change can be undone, and only while the dialog is open. */
  offerUndo(message: string, undo: Change): void {
    withdrawNotice(this.undoMessage);
    this.undoMessage = message;
    focusBody(this.dialog);
    showNotice(message, { actions: { [t("undo")]: () => this.run(undo) } });
  }

  showResult(message: string): void {
    setContent(byId("import-result"), message);
  }
}
