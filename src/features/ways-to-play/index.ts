import type { App } from "../../kit/app";
import { addTool } from "../../kit/tools";

const FOUR_TILES = "M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z";
const TOOL = { id: "play", label: "Ways to play", icon: FOUR_TILES, rank: 1 };

export function attachWaysToPlay({ lazy, menu }: Pick<App, "lazy" | "menu">): void {
  const dialog = lazy(() => import("./ways-to-play"));
  addTool(TOOL, () => {
    for (const entry of menu) entry.load();
    dialog.onPress((open) => open());
  });
}
