import { ClassTable } from "../../src/classroom/class-table";
import { CLASS_GAME } from "../../src/storage/class-formats";
import { Store } from "../../src/storage/store";
import { StoredValue } from "../../src/storage/stored-value";
import { fakeStorage } from "./table";

/** One load of the classroom page. Its pauses last until `wait` is called. */
export function openClass({ local = fakeStorage(), throwDie } = {}) {
  const page = { local, problems: [], scene: null, finished: [] };
  let pending;
  page.table = new ClassTable({
    stored: new StoredValue(new Store(() => local), CLASS_GAME, (problem) =>
      page.problems.push(problem),
    ),
    throwDie,
    timer(callback) {
      pending = callback;
      return () => (pending = undefined);
    },
    onFinished: (record) => page.finished.push(record),
    onChange: (scene) => (page.scene = scene),
  });
  page.endPause = () => pending?.();
  page.wait = () => {
    while (page.scene.phase === "rolling") page.endPause();
  };
  page.table.showStored();
  return page;
}
