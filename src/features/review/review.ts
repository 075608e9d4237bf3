// Opens a game's review, from the board, the list or a link, and shares it.

import { localDate } from "../../dates";
import { moversOf } from "../../games/credit";
import { formatFragment, parseFragment } from "../../games/link";
import { readKeptGame, winnerOf } from "../../games/past-game";
import type { App } from "../../kit/app";
import { forgetLink, openDialog } from "../../kit/back-button";
import { LINK_FAULTS, linkTo, makeWayForLink } from "../../kit/links";
import { share } from "../../kit/share";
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

const SPOILER =
  "This review shows the dice of today's game. Send it only to someone who has played.";
const DAMAGED_LINK =
  "This link is cut short or damaged, so its game can't be shown. Ask your friend to send it again.";

type Needs = Pick<App, "now" | "services" | "store" | "table">;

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

  function open(match: Match, isShared = false): void {
    byId("review-content").hidden = true;
    openDialog(dialog);
    whenSolved(match.game.target, (solution) => {
      const reviewed = { match, moves: reviewGame(solution, match.game) };
      stepper.draw(reviewed);
      drawFindings(reviewed, stepper.jumpTo);
      connectButtons(app, match, stepper);
      connectTryAgain(app, reviewed, isShared);
      byId("review-content").hidden = false;
    });
  }

  function openShared(fragment: string): void {
    const { value: match, problem, cause } = parseFragment(fragment);
    makeWayForLink();
    link = fragment;
    if (match) return open(match, true);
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

function connectButtons({ now, services, table }: Needs, match: Match, stepper: Stepper): void {
  // The map would answer for the game on the board too.
  const allowsHelp = table.mode.allowsHelp || table.won !== null;
  const link = linkTo(formatFragment(match));
  const send = (): unknown => share(link, { id: "share-link", text: link });
  const warn = (): void =>
    showNotice(SPOILER, { isBrief: true, actions: { "Share anyway": send } });

  byId("share").onclick = () => ((modeOf(match).date ?? "") >= localDate(now()) ? warn() : send());
  byId("review-map").onclick = () => services.openMap?.({ ...match, game: stepper.position() });
  byId("review-map").hidden = !services.openMap || isEstimated(match.game) || !allowsHelp;
}

/** Whoever opens a shared review may have played any seat in it. */
function connectTryAgain({ services }: Needs, { match, moves }: Reviewed, isShared: boolean): void {
  const mayBeHere = (player: number): boolean =>
    moversOf(match, player).has("human") &&
    (isShared || modeOf(match).playedBy(player) !== "friend");
  const oneOf = [...match.players.keys()].filter(mayBeHere).map((player) => ({ match, player }));
  const hasErrors = moves.some((move) => isPersonsError(match, move) && mayBeHere(move.player));

  byId("review-again").onclick = () => services.tryAgain?.({ oneOf });
  byId("review-again").hidden = !services.tryAgain || !hasErrors;
}
