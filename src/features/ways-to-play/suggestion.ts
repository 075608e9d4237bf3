// Before the first move the tray offers one thing: Resume, today's game or the computer.

import { hasStarted } from "../../game";
import { t } from "../../i18n/board";
import { byId, element, setAttributes, setContent } from "../../lib/dom";
import { isHuman, type Seat } from "../../match/players";
import { nextSeats } from "../../match/seating";
import { startAgainst } from "../../match/table-setup";
import { focusRoll } from "../../views/focus";
import type { Context, Today } from "../context";
import { askAboutToday, playToday } from "../daily";

type Suggestion = "daily" | "computer";

export function connectSuggestion(context: Context): void {
  const { table, scenes } = context;
  const button = byId("suggestion");
  const isWanted = (): boolean =>
    table.mode.isClassic && !hasStarted(table.game) && !table.resumable;
  // The answer may come after a download, and so after the first move.
  const draw = (today: Today): void =>
    drawSuggestion(
      isWanted() ? chooseSuggestion(today, nextSeats(table.match)) : null,
      today.streak,
    );

  scenes.subscribe(() => {
    if (isWanted()) askAboutToday(context, draw);
    else button.hidden = true;
  });
  button.addEventListener("click", () => {
    if (button.dataset.kind === "daily") return playToday(context);
    startAgainst(table, "easy");
    focusRoll();
  });
}

function drawSuggestion(kind: Suggestion | null, streak: number): void {
  const button = byId("suggestion");
  const look = kind === "daily" ? "btn btn-warning" : "btn btn-plain";
  setAttributes(button, { hidden: !kind, "data-kind": kind, class: look });
  if (kind !== "daily") return setContent(button, t("play-the-computer"));
  const days = element("small", {}, t("streak-length", { count: streak }));
  setContent(button, t("todays-game"), " ", days);
}

function chooseSuggestion(today: Today, seats: readonly Seat[]): Suggestion | null {
  const { streak, isEarned, isGameDone } = today;
  if (streak > 0 && !isEarned && !isGameDone) return "daily";
  const isTwoUnnamedPeople =
    seats.length === 2 && seats.every((seat) => isHuman(seat) && !seat.name);
  return isTwoUnnamedPeople ? "computer" : null;
}
