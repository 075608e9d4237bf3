import type { App } from "../../kit/app";
import { partOf } from "../../kit/part";
import { addTool } from "../../kit/tools";

const TOOL = { id: "games", label: "Games", icon: "M6 20v-7M12 20V4M18 20V9", place: 3 };

export function attachPastGames(app: App): void {
  const games = partOf(app, () => import("./past-games"));
  addTool(TOOL, () => games.use((dialog) => dialog.open()));
  app.offers.exportGames = () => games.use((dialog) => dialog.export());
}
