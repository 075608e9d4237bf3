// The buttons of the result: Play again, and one next step beside it.

import { t } from "../../i18n/board";
import { byId, setContent } from "../../lib/dom";
import { hasChangedHands, winnerOf, type Match } from "../../match/match";
import { computerName } from "../../match/names";
import { startingKindOf, type ComputerKind, type PlayerKind } from "../../match/players";
import { isPersonsSeat } from "../../match/standings";
import { startAgainst } from "../../match/table-setup";
import { focusRoll } from "../../views/focus";
import { linkRematch } from "../by-link";
import type { Context, Rematch } from "../context";
import { askAboutToday, dailyRematch, playToday } from "../daily";

const NEXT_LEVELS: Partial<Record<PlayerKind, ComputerKind>> = {
  easy: "steady",
  steady: "perfect",
};

export function connectPlayAgain(context: Context): void {
  const { table, scenes } = context;
  const classic: Rematch = {
    label: t("play-again"),
    start: () => table.startGame(table.game.starter + 1),
  };
  const rematch = (): Rematch => dailyRematch(context) ?? linkRematch(context) ?? classic;

  byId("rematch").addEventListener("click", () => {
    rematch().start();
    focusRoll();
  });
  scenes.subscribe(({ phase }) => {
    if (phase === "over") setContent(byId("rematch"), rematch().label);
  });
}

/** Offers the next level or today's game after a classic game. Other modes have their own steps. */
export function connectNextStep(context: Context): void {
  const { table, scenes } = context;
  const nextLevel = byId("next-level");
  const today = byId("play-today");

  scenes.subscribe(({ phase, mode }) => {
    const won = phase === "over" && mode.isClassic ? table.wonMatch : null;
    const level = won && levelAfter(won);
    nextLevel.hidden = !level;
    today.hidden = true;
    if (level) {
      setContent(nextLevel, t("next-level", { level: computerName(level) }));
      nextLevel.onclick = () => {
        startAgainst(table, level);
        focusRoll();
      };
    } else if (won) {
      askAboutToday(
        context,
        ({ isGameDone }) => (today.hidden = isGameDone || table.wonMatch !== won),
      );
    }
  });
  today.addEventListener("click", () => playToday(context));
}

/** The next level, if a person has just beaten Easy or Steady in a whole game for two. */
function levelAfter(match: Match): ComputerKind | undefined {
  const { players, game } = match;
  const winner = winnerOf(game);
  const isWholeDuel =
    players.length === 2 && players.every((_, seat) => !hasChangedHands(match, seat));
  if (!isWholeDuel || !isPersonsSeat({ match, player: winner })) return undefined;
  return NEXT_LEVELS[startingKindOf(players[1 - winner])];
}
