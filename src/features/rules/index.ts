import type { App } from "../../kit/app";
import { addTool } from "../../kit/tools";

const BOOK = "M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13";
const TOOL = { id: "rules", label: "Rules", icon: BOOK, rank: 2 };

export function attachRules({ lazy }: Pick<App, "lazy">): void {
  const rules = lazy(() => import("./rules"));
  addTool(TOOL, () => rules.onPress((open) => open()));
}
