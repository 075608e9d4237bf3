// Play by link in Ways to play: the games that wait, a new game, and a field to paste a link in.

import { t } from "../../i18n/dialogs";
import { buttonWith, element, lineIcon, nameElement } from "../../lib/dom";
import type { Match } from "../../match/match";
import { scoresElement } from "../../views/game-words";
import type { Context, MenuEntry } from "../context";
import { byLink } from "./by-link";
import "./menu-entry.scss";
import { friendsName, sendLabel } from "./messages";
import { Outbox, type NextStep } from "./outbox";
import { PasteField } from "./paste-field";
import { readGame, saveAndShow } from "./stored-games";

const ENVELOPE = "M3 5h18v14H3zm0 1 9 7 9-7";

export function createMenuEntry(context: Context): MenuEntry {
  const outbox = new Outbox(context);
  const waiting = element("div", { id: "waiting-games", class: "waiting-games" });
  const pasteField = new PasteField();
  const start = buttonWith(
    { id: "play-by-link", class: "btn btn-primary", "data-leaves": "" },
    () => byLink(context).games.begin(),
    t("start-a-game-by-link"),
  );

  function refresh(): string {
    const matches = outbox.waitingForPlayer();
    waiting.replaceChildren(
      ...matches.map((match) => createRow(context, match, outbox.nextStep(match))),
    );
    pasteField.clear();
    if (matches.length === 0) return t("by-link-explained");
    return t("games-waiting", { count: matches.length });
  }

  return { controls: [waiting, start, pasteField.element], refresh };
}

function createRow(context: Context, match: Match, step: NextStep): HTMLElement {
  const task = step === "play" ? t("your-turn") : sendLabel(match, "send");
  const friend = nameElement(friendsName(match, t("a-friend")));
  return buttonWith(
    { class: "btn btn-warning", "data-leaves": "" },
    () => saveAndShow(context, readGame(context.data, match.id) ?? match),
    lineIcon(ENVELOPE),
    element("span", {}, `${task} · `, friend, " "),
    scoresElement(match.game, 0),
  );
}
