import type { App } from "../../kit/app";
import { addTool } from "../../kit/tools";

const TOOL = { id: "games", label: "Games", icon: "M6 20v-7M12 20V4M18 20V9", rank: 3 };

export function attachPastGames({ lazy, services }: Pick<App, "lazy" | "services">): void {
  const games = lazy(() => import("./past-games"));
  addTool(TOOL, () => games.onPress((dialog) => dialog.open()));
  services.exportGames = () => games.onPress((dialog) => dialog.export());
}
