// The set-up's list of finished games, to show, download or delete, and the backup file.

import { t } from "../i18n/classroom";
import { formatTime } from "../i18n/format";
import { localDate } from "../lib/dates";
import { button, byId, element, nameElement, setAttributes, setContent } from "../lib/dom";
import { onFileChosen } from "../lib/fields";
import { download } from "../lib/sharing";
import type { ClassResult } from "../storage/class-formats";
import { ClassResults, type ResultSummary } from "../storage/class-results";
import { askToPersist, type StoredData } from "../storage/stored-data";
import { LateModule } from "../views/late-loading";
import { offerAction } from "../views/notice";
import { resultRows } from "./results-table";

const backup = new LateModule(() => import("./backup"));
const csv = new LateModule(() => import("./csv"));

export class PastResults {
  private readonly results: ClassResults;
  private drawn = "";

  constructor(
    private readonly data: StoredData,
    private readonly onShow: (result: ClassResult) => void,
  ) {
    this.results = new ClassResults(data);
    byId("past-results").dataset.empty = t("no-results-yet");
  }

  /** `onRestored` redraws whatever else a backup brings. */
  connectBackup(onRestored: () => void): void {
    const { data } = this;
    byId("back-up").addEventListener("click", () =>
      backup.use(({ formatBackup }) =>
        download(`pig-classes-${localDate(data.now())}.json`, formatBackup(data)),
      ),
    );
    onFileChosen(byId("restore"), (file) =>
      backup.use(async ({ restoreBackup }) => {
        setContent(byId("restore-result"), await restoreBackup(data, file));
        askToPersist();
        onRestored();
      }),
    );
  }

  draw(): void {
    const summaries = this.results.list();
    const listed = summaries.map(({ id, finishedAt }) => id + finishedAt).join();
    if (listed === this.drawn) return;
    this.drawn = listed;
    byId("past-results").replaceChildren(...summaries.map((summary) => this.createRow(summary)));
  }

  private createRow({ id, className, finishedAt, names }: ResultSummary): HTMLElement {
    const title =
      className || (names.length > 0 ? t("pupil-count", { count: names.length }) : t("no-names"));
    const when = formatTime(finishedAt);
    const on = (act: (result: ClassResult) => void) => (): void => {
      const result = this.results.read(id);
      if (result) act(result);
      else this.draw();
    };
    const show = button(on(this.onShow), nameElement(title), " ", element("small", {}, when));
    const save = button(on(downloadResult), "CSV");
    const remove = button(
      on((result) => this.delete(result)),
      "✕",
    );
    setAttributes(save, {
      "aria-label": t("download-results", { title, when }),
      hidden: names.length === 0,
    });
    setAttributes(remove, { "aria-label": t("delete-results", { title, when }) });
    return element("li", {}, show, save, remove);
  }

  private delete(result: ClassResult): void {
    const undo = (): void => {
      this.results.keep(result);
      this.draw();
    };
    this.results.remove(result.id);
    this.draw();
    byId("back-up").focus();
    offerAction(t("results-deleted"), t("undo"), undo);
  }
}

export function downloadResult(result: ClassResult): void {
  const date = localDate(new Date(result.finishedAt));
  void csv.use(({ downloadCsv }) =>
    downloadCsv(`pig-${result.className || "class"}`, resultRows(result), date),
  );
}
