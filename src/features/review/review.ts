// Opens a game's review, from the board, the list or a link, and shares it.

import { configOf } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import { forgetLink, openDialog } from "../../lib/back-button";
import { byId } from "../../lib/dom";
import { once } from "../../lib/once";
import { findMovers, type Match } from "../../match/match";
import { modeOf } from "../../match/modes";
import { formatGameLink, parseGameLink } from "../../storage/links/game-link";
import { isClassicDuel } from "../../strategy/odds";
import { reviewGame, type Reviewed } from "../../strategy/review";
import { isPersonsError } from "../../views/chance-words";
import { addDialog, onClosed } from "../../views/dialog";
import { clearPageForLink, linkTo } from "../../views/links";
import { offerAction, showNotice } from "../../views/notice";
import { describeLinkProblem, share } from "../../views/share";
import { connectDialogSolver } from "../../views/solver";
import { openMap } from "../coach";
import type { Context } from "../context";
import { tryAgain } from "../practice";
import { drawFindings } from "./findings";
import markup from "./review.html?raw";
import "./review.scss";
import { Stepper } from "./stepper";

interface ReviewOptions {
  readonly isShared?: boolean;
  readonly onDelete?: () => void;
}

export const reviewDialog = once((context: Context) => new ReviewDialog(context));

class ReviewDialog {
  private readonly dialog = addDialog({ name: "review", title: t("review"), markup, isWide: true });
  private readonly whenSolved = connectDialogSolver(this.dialog, byId("review-solver"));
  private readonly stepper = new Stepper();
  /** The link that opened the review on show, if a link did. */
  private link: string | null = null;

  constructor(private readonly context: Context) {
    onClosed(this.dialog, () => this.leaveLink());
    // Back closes a review that a link opened.
    addEventListener("hashchange", () => {
      if (this.link && !location.hash) clearPageForLink();
    });
  }

  open(match: Match, { isShared = false, onDelete }: ReviewOptions): void {
    this.offerDeletion(onDelete);
    byId("review-content").hidden = true;
    openDialog(this.dialog);
    this.whenSolved(configOf(match.game), (solution) => {
      const reviewed = { match, moves: reviewGame(solution, match.game) };
      this.stepper.draw(reviewed);
      drawFindings(reviewed, (move) => this.stepper.jumpTo(move));
      connectButtons(this.context, match, this.stepper);
      connectTryAgain(this.context, reviewed, isShared);
      byId("review-content").hidden = false;
    });
  }

  openShared(fragment: string): void {
    const { value: match, problem, cause } = parseGameLink(fragment);
    clearPageForLink();
    this.link = fragment;
    if (match) return this.open(match, { isShared: true });
    const reason = problem === "damaged" ? t("game-link-damaged") : describeLinkProblem(problem);
    showNotice(cause ? t("bad-game-in-link", { cause }) : reason, { isBrief: true });
    this.leaveLink();
  }

  private offerDeletion(onDelete?: () => void): void {
    byId("delete-game").hidden = !onDelete;
    byId("delete-game").onclick = () => {
      this.dialog.close();
      onDelete?.();
    };
  }

  private leaveLink(): void {
    if (this.link === location.hash) forgetLink();
    this.link = null;
  }
}

function connectButtons(context: Context, match: Match, stepper: Stepper): void {
  const { table } = context;
  // The map would also give away the best move in the game on the board.
  const allowsHelp = table.mode.allowsHelp || table.wonMatch !== null;
  const link = linkTo(formatGameLink(match));
  const send = (): unknown => share(link, { id: "share-link", text: link });
  const warn = (): void => offerAction(t("spoiler-warning"), t("share-anyway"), send);

  // A daily game's link shows its dice to a friend who may not have played that day yet.
  byId("share").onclick = modeOf(match).date ? warn : send;
  byId("review-map").onclick = () => openMap(context, { ...match, game: stepper.position() });
  byId("review-map").hidden = !isClassicDuel(match.game) || !allowsHelp;
}

/** Wires up Try it again. Whoever opens a shared review may have played any seat in it. */
function connectTryAgain(context: Context, { match, moves }: Reviewed, isShared: boolean): void {
  const mayBeHere = (player: number): boolean =>
    findMovers(match, player).has("human") &&
    (isShared || modeOf(match).playedBy(player) !== "friend");
  const seats = [...match.players.keys()].filter(mayBeHere).map((player) => ({ match, player }));
  const hasErrors = moves.some((move) => isPersonsError(match, move) && mayBeHere(move.player));

  byId("review-again").onclick = () => tryAgain(context, seats);
  byId("review-again").hidden = !hasErrors;
}
