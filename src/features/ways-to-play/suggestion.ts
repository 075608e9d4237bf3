// Before the first move the tray offers one thing: Resume, or else today's game, or else the computer.

import { hasStarted } from "../../game";
import { t } from "../../i18n/board";
import { byId, element, setAttributes, setContent } from "../../lib/dom";
import { isHuman, type Seat } from "../../match/players";
import { nextSeats } from "../../match/seating";
import { focusRoll } from "../../views/focus";
import type { Context, Today } from "../context";
import { askAboutToday, playToday } from "../daily";

export function connectSuggestion(context: Context): void {
  const { table, scenes } = context;
  const button = byId("suggestion");

  function isWanted(): boolean {
    return table.mode.isClassic && !hasStarted(table.game) && !table.resumable;
  }

  function draw(today: Today): void {
    const kind = isWanted() ? kindFor(today, nextSeats(table.match)) : null;
    const streak = element("small", {}, t("streak-length", { count: today.streak }));
    setAttributes(button, {
      hidden: !kind,
      "data-kind": kind,
      class: kind === "daily" ? "btn btn-warning" : "btn btn-plain",
    });
    setContent(
      button,
      ...(kind === "daily" ? [t("todays-game"), " ", streak] : [t("play-the-computer")]),
    );
  }

  scenes.subscribe(() => {
    if (isWanted()) askAboutToday(context, draw);
    else button.hidden = true;
  });
  button.addEventListener("click", () => {
    if (button.dataset.kind === "daily") return playToday(context);
    table.startAgainst("easy");
    focusRoll();
  });
}

function kindFor(
  { streak, isEarned, isGameDone }: Today,
  seats: readonly Seat[],
): "daily" | "computer" | null {
  if (streak > 0 && !isEarned && !isGameDone) return "daily";
  const isTwoUnnamedPeople =
    seats.length === 2 && seats.every((seat) => isHuman(seat) && !seat.name);
  return isTwoUnnamedPeople ? "computer" : null;
}
