// Opens a game's review, from the board, the list or a link, and shares it.

import { formatFragment, parseFragment } from "../../games/link";
import type { App } from "../../kit/app";
import { addSheet } from "../../kit/sheet";
import { connectDialogSolver } from "../../kit/solver";
import type { Problem } from "../../parsing";
import { shareLink } from "../../platform/sharing";
import type { Match } from "../../record";
import { isEstimated } from "../../strategy/odds";
import { reviewGame } from "../../strategy/review";
import { byId, setContent } from "../../views/dom";
import { showNotice } from "../../views/notice";
import { drawFindings } from "./findings";
import markup from "./review.html?raw";
import styles from "./review.scss?inline";
import { createStepper } from "./stepper";

const LINK_PROBLEMS: Record<Problem, string> = {
  damaged: "This link is cut short or damaged, so its game can't be shown. Ask for it again.",
  newer: "This link is from a newer version of Pig. Reload, and then open it again.",
  "too-long": "The game in this link has too many moves to open.",
};

interface Review {
  open(match: Match): void;
  /** Opens the game in the page's own address. */
  openShared(): void;
}

export function start(app: App): Review {
  const dialog = addSheet({ name: "review", title: "Review", markup, styles, isWide: true });
  const whenSolved = connectDialogSolver(app, dialog, byId("review-solver"));
  const stepper = createStepper();

  function open(match: Match): void {
    byId("share-box").hidden = true;
    byId("share").onclick = () => share(match);
    byId("review-map").onclick = () => app.offers.openMap?.({ ...match, game: stepper.position() });
    byId("review-map").hidden = isEstimated(match.game);
    byId("review-content").hidden = true;
    dialog.showModal();
    whenSolved(match.game.target, (solution) => {
      const reviewed = { match, moves: reviewGame(solution, match.game) };
      stepper.draw(reviewed);
      drawFindings(reviewed, stepper.jumpTo);
      byId("review-content").hidden = false;
    });
  }

  function openShared(): void {
    const { value: match, problem, cause } = parseFragment(location.hash);
    if (match) return open(match);
    showNotice(cause ? `The game in this link ${cause}.` : LINK_PROBLEMS[problem]);
    forgetLink();
  }

  dialog.addEventListener("close", forgetLink);
  return { open, openShared };
}

/** So that a reload opens the board, and not the link again. */
function forgetLink(): void {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}

async function share(match: Match): Promise<void> {
  const field = byId<HTMLInputElement>("share-link");
  field.value = location.origin + location.pathname + formatFragment(match);
  setContent(byId("share-result"), "Copy this link to share the game:");
  byId("share-box").hidden = false;
  field.focus();
  field.select();
  const outcome = await shareLink(field.value);
  if (outcome === "copied") setContent(byId("share-result"), "The link has been copied:");
}
