import type { Mode } from "../modes/classic";
import { byId, setContent } from "./dom";
import type { View } from "./scene";

const DAY_AND_MONTH = { day: "numeric", month: "short", timeZone: "UTC" } as const;

/** Says at the top of the board when the game is not a classic one. */
export function createModeLabel(): View {
  const label = byId("mode");
  return ({ mode }) => setContent(label, labelOf(mode));
}

/** "By link", or "Daily · 25 Dec" with the date as the player would write it. */
export function labelOf({ name, date }: Mode): string {
  return date ? `${name} · ${new Date(date).toLocaleDateString(undefined, DAY_AND_MONTH)}` : name;
}
