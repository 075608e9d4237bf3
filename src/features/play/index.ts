import type { App } from "../../kit/app";
import { addTool } from "../../kit/tools";

const TOOL = { id: "play", label: "Play…", icon: "M7 4v16l13-8z", rank: 1 };

export function attachPlay({ lazy }: Pick<App, "lazy">): void {
  const dialog = lazy(() => import("./play"));
  addTool(TOOL, () => dialog.onPress((open) => open()));
}
