import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";
import { addTool } from "../../kit/tools";

const BOOK = "M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13";

export function attachRules(app: App): void {
  const rules = partOf(app, () => import("./rules"));
  addTool({ id: "rules", label: "Rules", icon: BOOK, place: 2 }, () => rules.use((open) => open()));
}
