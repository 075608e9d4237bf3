// Play by link in Ways to play: the games that wait for the player, a new game, and the field to paste a link in.

import type { App, MenuEntry } from "../../kit/app";
import { addStyles } from "../../kit/styles";
import { lineIcon } from "../../kit/svg";
import { tile } from "../../kit/tile";
import { scoresElement } from "../../kit/words";
import type { Match } from "../../record";
import { button, element, setAttributes } from "../../views/dom";
import { LinkGames, type LinkGamesNeeds } from "./link-games";
import styles from "./menu-entry.scss?inline";
import { friendsName, sendLabel } from "./messages";
import { createPasteField } from "./paste-field";

const ENVELOPE = "M3 5h18v14H3zm0 1 9 7 9-7";
const WORDS = { id: "play-by-link", title: "A friend, by link", description: "In any chat." };

export function start(app: LinkGamesNeeds & Pick<App, "lazy">): MenuEntry {
  const games = new LinkGames(app);
  const byLink = app.lazy(() => import("./by-link"));
  const waiting = element("div", { id: "waiting-games", class: "waiting-games" });
  const pasteField = createPasteField();

  function rowOf(match: Match): HTMLElement {
    const task = games.nextStep(match) === "play" ? "Your turn" : sendLabel(match, "send");
    const resume = (): void =>
      byLink.onPress(() => games.putOnBoard(games.stored(match.id) ?? match));
    const scores = scoresElement(match.game, 0);
    const words = element("span", {}, `${task} · ${friendsName(match, "A friend")} `);
    const row = button(resume, lineIcon(ENVELOPE), words, scores);
    setAttributes(row, { class: "btn" });
    return row;
  }

  addStyles(styles);
  return {
    top: waiting,
    tile: tile(WORDS, lineIcon(ENVELOPE), () => byLink.onPress(() => games.begin())),
    foot: pasteField.element,
    refresh() {
      waiting.replaceChildren(...games.waitingForPlayer().map(rowOf));
      pasteField.clear();
    },
  };
}
