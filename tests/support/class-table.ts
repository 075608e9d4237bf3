import { CLASS_RECORD } from "../../src/classroom/class-record";
import { ClassTable } from "../../src/classroom/class-table";
import { BrowserStore } from "../../src/platform/storage";
import { openSlot } from "../../src/storage/store";
import { fakeStorage } from "./table";

/** One load of the classroom page. Its pauses last until `wait` is called. */
export function openClass({ local = fakeStorage(), throwDie } = {}) {
  const page = { local, problems: [], scene: null };
  let pending;
  page.table = new ClassTable({
    slot: openSlot(new BrowserStore(() => local), CLASS_RECORD, (problem) =>
      page.problems.push(problem),
    ),
    throwDie,
    timer(callback) {
      pending = callback;
      return () => (pending = undefined);
    },
    onChange: (scene) => (page.scene = scene),
  });
  page.endPause = () => pending?.();
  page.wait = () => {
    while (page.scene.phase === "rolling") page.endPause();
  };
  page.table.refresh();
  return page;
}
