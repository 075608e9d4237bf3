// Opens a game's review, from the board, the list or a link, and shares it.

import type { Game } from "../game";
import { formatFragment, parseFragment } from "../games/link";
import type { Problem } from "../parsing";
import { shareLink } from "../platform/sharing";
import type { Match } from "../record";
import { reviewGame } from "../strategy/review";
import type { Solutions } from "../strategy/solutions";
import { byId, setContent } from "../views/dom";
import { showNotice } from "../views/notice";
import { connectSolvedDialog } from "./solved-dialog";
import { drawFindings } from "./views/findings";
import { createStepper } from "./views/stepper";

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

export function connectReview(solutions: Solutions, openMap: (game: Game) => void): Review {
  const showDialog = connectSolvedDialog("review", solutions);
  const stepper = createStepper();

  function open(match: Match): void {
    byId("share-box").hidden = true;
    byId("share").onclick = () => share(match);
    showDialog(match.game.target, (solution) => {
      const reviewed = { match, moves: reviewGame(solution, match.game) };
      stepper.draw(reviewed);
      drawFindings(reviewed, stepper.jumpTo);
    });
  }

  function openShared(): void {
    const { value: match, problem } = parseFragment(location.hash);
    if (match) return open(match);
    showNotice(LINK_PROBLEMS[problem]);
    forgetLink();
  }

  byId("review-map").addEventListener("click", () => openMap(stepper.position()));
  byId("review-dialog").addEventListener("close", forgetLink);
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
