// Sending the lab's set-up in a link, and taking it from one.

import { t } from "../../i18n/lab";
import {
  formatLabLink,
  LAB_SETUP,
  parseLabLink,
  type ExperimentName,
  type LabSetup,
} from "../../storage/lab-setup";
import { linesIn } from "../../strategy/lab/entry-lines";
import { offerAction, showNotice } from "../../views/notice";
import { describeLinkProblem, share } from "../../views/share";

export function shareSetup(experiment: ExperimentName, setup: LabSetup): void {
  const link = new URL(formatLabLink(experiment, setup), location.href).href;
  const lines = experiment === "tournament" ? linesIn(setup.entries) : [];
  void share(link, { id: "lab-link-text", text: link });
  if (!lines.some(({ name }) => name)) return;
  const nameless = { ...setup, entries: lines.map(({ strategy }) => strategy).join("\n") };
  showNotice(t("link-has-names"), {
    actions: { [t("make-one-without-names")]: () => shareSetup(experiment, nameless) },
  });
}

/** Applies a link's set-up, and returns the experiment to open. Replaced entries are kept. */
export function takeLink(
  fragment: string,
  own: LabSetup,
  use: (setup: Partial<LabSetup>) => void,
): ExperimentName {
  const { value, problem } = parseLabLink(fragment, own);
  if (problem) {
    showNotice(problem === "too-long" ? t("lab-link-too-long") : describeLinkProblem(problem), {
      isBrief: true,
    });
    return "lab";
  }
  const isReplaced = ![value.setup.entries, LAB_SETUP.empty.entries].includes(own.entries);
  const replaced = [...(isReplaced ? [own.entries] : []), ...(own.replacedEntries ?? [])];
  use({ ...value.setup, replacedEntries: [...new Set(replaced)] });
  return value.experiment;
}

export function putEntriesBack(own: LabSetup, use: (setup: Partial<LabSetup>) => void): void {
  const [entries = own.entries, ...earlier] = own.replacedEntries ?? [];
  const undo = (): void => use({ entries: own.entries, replacedEntries: own.replacedEntries });
  use({ entries, replacedEntries: earlier });
  offerAction(t("your-own-entries-are-back"), t("undo"), undo);
}
