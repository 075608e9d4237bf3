// The daily game: the date fixes the dice, and only the first try is scored.

import { dailyFace } from "../games/daily-dice";
import type { Match } from "../record";
import type { Daily } from "../terms";
import { classicMode, type Mode } from "./classic";

export function dailyMode(match: Match, { date, attempt }: Daily): Mode {
  const isPractice = attempt === "practice";
  return {
    ...classicMode(match),
    name: isPractice ? "Practice" : "Daily",
    date,
    allowsHelp: false,
    allowsTableChanges: false,
    whyTargetIsFixed: "The daily game goes to 100.",
    mayBeDropped: isPractice,
    countsInStatistics: !isPractice,
    faceFor: (game) => dailyFace(date, game),
  };
}
