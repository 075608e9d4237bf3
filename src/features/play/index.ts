import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";
import { addTool } from "../../kit/tools";

const TOOL = { id: "play", label: "Play…", icon: "M7 4v16l13-8z", place: 1 };

export function attachPlay(app: App): void {
  const dialog = partOf(app, () => import("./play"));
  addTool(TOOL, () => dialog.use((open) => open()));
}
