// Sending the lab's set-up in a link, and taking it from one.

import {
  formatLabLink,
  LAB_SETUP,
  parseLabLink,
  type ExperimentName,
  type LabSetup,
} from "../../storage/lab-setup";
import { linesIn } from "../../strategy/lab/entry-lines";
import { showNotice } from "../../views/notice";
import { LINK_PROBLEMS, share } from "../../views/share";

export function shareSetup(experiment: ExperimentName, setup: LabSetup): void {
  const link = new URL(formatLabLink(experiment, setup), location.href).href;
  const lines = experiment === "tournament" ? linesIn(setup.entries) : [];
  void share(link, { id: "lab-link-text", text: link });
  if (!lines.some(({ name }) => name)) return;
  const nameless = { ...setup, entries: lines.map(({ strategy }) => strategy).join("\n") };
  showNotice("This link holds the names that were typed.", {
    actions: { "Make one without names": () => shareSetup(experiment, nameless) },
  });
}

/** Returns the experiment to open. Entries that the link replaces can be had back. */
export function takeLink(
  fragment: string,
  own: LabSetup,
  use: (setup: Partial<LabSetup>) => void,
): ExperimentName {
  const { value, problem } = parseLabLink(fragment, own);
  if (problem) {
    showNotice(problem === "too-long" ? "This link is too long to open." : LINK_PROBLEMS[problem], {
      isBrief: true,
    });
    return "lab";
  }
  use(value.setup);
  if (![value.setup.entries, LAB_SETUP.empty.entries].includes(own.entries))
    showNotice("The link's entries have replaced yours.", {
      actions: { "Put mine back": () => use({ entries: own.entries }) },
    });
  return value.experiment;
}
