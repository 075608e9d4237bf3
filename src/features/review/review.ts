// Opens a game's review, from the board, the list or a link, and shares it.

import { formatFragment, parseFragment } from "../../games/link";
import type { App } from "../../kit/app";
import { forgetLink, LINK_FAULTS, linkTo, makeWayForLink } from "../../kit/links";
import { showNews } from "../../kit/news";
import { addSheet } from "../../kit/sheet";
import { connectDialogSolver } from "../../kit/solver";
import { isPersonsError } from "../../kit/words";
import { shareLink } from "../../platform/sharing";
import type { Match } from "../../record";
import { isEstimated } from "../../strategy/odds";
import { reviewGame, type Reviewed } from "../../strategy/review";
import { isFixed } from "../../terms";
import { byId, setContent } from "../../views/dom";
import { drawFindings } from "./findings";
import markup from "./review.html?raw";
import styles from "./review.scss?inline";
import { createStepper, type Stepper } from "./stepper";

const DAMAGED_LINK =
  "This link is cut short or damaged, so its game can't be shown. Ask for it again.";

interface Review {
  open(match: Match): void;
  openShared(fragment: string): void;
}

export function start(app: App): Review {
  const dialog = addSheet({ name: "review", title: "Review", markup, styles, isWide: true });
  const whenSolved = connectDialogSolver(app, dialog, byId("review-solver"));
  const stepper = createStepper();
  /** The fragment that opened the review on show, if one did. */
  let link = "";

  function open(match: Match): void {
    for (const id of ["share-box", "review-content"]) byId(id).hidden = true;
    dialog.showModal();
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
    showNews(cause ? `The game in this link ${cause}.` : fault);
    leaveLink();
  }

  function leaveLink(): void {
    if (link && link === location.hash) forgetLink();
    link = "";
  }

  // The event comes late, so the dialog may have been opened again.
  dialog.addEventListener("close", () => dialog.open || leaveLink());
  // Back, from a link that was opened on the board.
  addEventListener("hashchange", () => link && !location.hash && makeWayForLink());
  return { open, openShared };
}

function connectButtons(
  { offers, table }: App,
  { match, moves }: Reviewed,
  stepper: Stepper,
): void {
  const seats = [...match.players.keys()].flatMap((player) =>
    player === match.remote ? [] : { match, player },
  );
  const hasErrors = moves.some(
    (move) => move.player !== match.remote && isPersonsError(match, move),
  );
  // The map would answer for the game on the board too.
  const allowsHelp = !isFixed(table.match) || table.won !== null;

  byId("share").onclick = () => share(match);
  byId("review-again").onclick = () => offers.tryAgain?.(seats);
  byId("review-again").hidden = !offers.tryAgain || !hasErrors;
  byId("review-map").onclick = () => offers.openMap?.({ ...match, game: stepper.position() });
  byId("review-map").hidden = !offers.openMap || isEstimated(match.game) || !allowsHelp;
}

async function share(match: Match): Promise<void> {
  const field = byId<HTMLInputElement>("share-link");
  const link = (field.value = linkTo(formatFragment(match)));
  setContent(byId("share-result"), "Copy this link to share the game:");
  byId("share-box").hidden = false;
  field.focus();
  field.select();
  if ((await shareLink(link)) === "copied")
    setContent(byId("share-result"), "The link has been copied:");
}
