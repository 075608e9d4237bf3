// Play by link in Ways to play: the games that wait for the player, a new game, and the field to paste a link in.

import { t } from "../../i18n/dialogs";
import { button, element, lineIcon, nameElement, setAttributes } from "../../lib/dom";
import type { Match } from "../../match/match";
import { scoresElement } from "../../views/game-words";
import type { Context, MenuEntry } from "../context";
import { byLink } from "./by-link";
import { friendsName, sendLabel } from "./messages";
import { Outbox } from "./outbox";
import { createPasteField } from "./paste-field";
import { keepOnBoard, storedGame } from "./stored-games";
import "./menu-entry.scss";

const ENVELOPE = "M3 5h18v14H3zm0 1 9 7 9-7";

export function createMenuEntry(context: Context): MenuEntry {
  const outbox = new Outbox(context);
  const waiting = element("div", { id: "waiting-games", class: "waiting-games" });
  const pasteField = createPasteField();
  const start = button(() => byLink(context).games.begin(), t("start-a-game-by-link"));
  setAttributes(start, { id: "play-by-link", class: "btn btn-primary", "data-leaves": "" });

  function rowOf(match: Match): HTMLElement {
    const task = outbox.nextStep(match) === "play" ? t("your-turn") : sendLabel(match, "send");
    const resume = (): void => keepOnBoard(context, storedGame(context.data, match.id) ?? match);
    const scores = scoresElement(match.game, 0);
    const words = element(
      "span",
      {},
      `${task} · `,
      nameElement(friendsName(match, t("a-friend"))),
      " ",
    );
    const row = button(resume, lineIcon(ENVELOPE), words, scores);
    setAttributes(row, { class: "btn btn-warning", "data-leaves": "" });
    return row;
  }

  function refresh(): string {
    const matches = outbox.waitingForPlayer();
    waiting.replaceChildren(...matches.map(rowOf));
    pasteField.clear();
    if (matches.length === 0) return t("by-link-explained");
    return t("games-waiting", { count: matches.length });
  }

  return { controls: [waiting, start, pasteField.element], refresh };
}
