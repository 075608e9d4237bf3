import type { Mode } from "../modes/classic";
import { byId, setContent } from "./dom";
import type { View } from "./scene";

const DAY_AND_MONTH = { day: "numeric", month: "short" } as const;

/** Says at the top of the board when the game is not a classic one. */
export function createModeLabel(): View {
  const label = byId("mode");
  return ({ mode }) => setContent(label, labelOf(mode));
}

/** "By link", or "Daily · 25 Dec". */
export function labelOf({ name, date }: Mode): string {
  return date ? `${name} · ${dateText(date)}` : name;
}

/** As the player would write it. */
export function dateText(date: string, parts: Intl.DateTimeFormatOptions = DAY_AND_MONTH): string {
  return new Date(date).toLocaleDateString(undefined, { ...parts, timeZone: "UTC" });
}
