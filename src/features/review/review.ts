// Opens a game's review, from the board, the list or a link, and shares it.

import { formatFragment, parseFragment } from "../../games/link";
import { readKeptGame, winnerOf } from "../../games/past-game";
import type { App } from "../../kit/app";
import { forgetLink, openDialog } from "../../kit/back-button";
import { LINK_FAULTS, linkTo, makeWayForLink, share } from "../../kit/links";
import { addDialog } from "../../kit/dialog";
import { connectDialogSolver } from "../../kit/solver";
import { isPersonsError } from "../../kit/chances";
import { nameText } from "../../kit/words";
import { nameOf } from "../../players";
import type { Match } from "../../record";
import { isEstimated } from "../../strategy/odds";
import { reviewGame, type Reviewed } from "../../strategy/review";
import { modeOf } from "../../terms";
import { byId } from "../../views/dom";
import { showNotice } from "../../views/notice";
import { drawFindings } from "./findings";
import markup from "./review.html?raw";
import styles from "./review.scss?inline";
import { createStepper, type Stepper } from "./stepper";

const DAMAGED_LINK =
  "This link is cut short or damaged, so its game can't be shown. Ask for it again.";

type Needs = Pick<App, "services" | "store" | "table">;

interface Review {
  open(match: Match): void;
  openShared(fragment: string): void;
  /** Says who won a stored game, and leads to its review. */
  tellOfWin(id: string): void;
}

export function start(app: Needs): Review {
  const dialog = addDialog({ name: "review", title: "Review", markup, styles, isWide: true });
  const whenSolved = connectDialogSolver(app, dialog, byId("review-solver"));
  const stepper = createStepper();
  /** The fragment that opened the review on show, if one did. */
  let link = "";

  function open(match: Match): void {
    byId("review-content").hidden = true;
    openDialog(dialog);
    whenSolved(match.game.target, (solution) => {
      const reviewed = { match, moves: reviewGame(solution, match.game) };
      stepper.draw(reviewed);
      drawFindings(reviewed, stepper.jumpTo);
      connectButtons(app, reviewed, stepper);
      byId("review-content").hidden = false;
    });
  }

  function openShared(fragment: string): void {
    const { value: match, problem, cause } = parseFragment(fragment);
    makeWayForLink();
    link = fragment;
    if (match) return open(match);
    const fault = problem === "damaged" ? DAMAGED_LINK : LINK_FAULTS[problem];
    showNotice(cause ? `The game in this link ${cause}.` : fault, { isBrief: true });
    leaveLink();
  }

  function tellOfWin(id: string): void {
    const won = readKeptGame(app.store, id);
    if (!won) return;
    const winner = nameText(nameOf(won.players, winnerOf(won.game)));
    showNotice(`${winner} won the last game.`, {
      actions: { Review: () => open(won) },
      isBrief: true,
    });
  }

  function leaveLink(): void {
    if (link && link === location.hash) forgetLink();
    link = "";
  }

  // The event comes late, so the dialog may have been opened again.
  dialog.addEventListener("close", () => dialog.open || leaveLink());
  // Back, from a link that was opened on the board.
  addEventListener("hashchange", () => link && !location.hash && makeWayForLink());
  return { open, openShared, tellOfWin };
}

function connectButtons(
  { services, table }: Needs,
  { match, moves }: Reviewed,
  stepper: Stepper,
): void {
  const isHere = (player: number): boolean => modeOf(match).playedBy(player) !== "friend";
  const seats = [...match.players.keys()].filter(isHere).map((player) => ({ match, player }));
  const hasErrors = moves.some((move) => isHere(move.player) && isPersonsError(match, move));
  // The map would answer for the game on the board too.
  const allowsHelp = table.mode.allowsHelp || table.won !== null;
  const link = linkTo(formatFragment(match));

  byId("share").onclick = () => share(link, { id: "share-link", text: link });
  byId("review-again").onclick = () => services.tryAgain?.(seats);
  byId("review-again").hidden = !services.tryAgain || !hasErrors;
  byId("review-map").onclick = () => services.openMap?.({ ...match, game: stepper.position() });
  byId("review-map").hidden = !services.openMap || isEstimated(match.game) || !allowsHelp;
}
