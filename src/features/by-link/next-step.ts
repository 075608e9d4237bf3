// Works out what the tray says in a game by link, and what it offers to do next.

import { isOver } from "../../game";
import type { Match } from "../../match/match";
import { isByLink } from "../../match/modes";
import type { Phase } from "../../match/pacing";
import { countMoves } from "../../match/replay";
import { updatePlayer } from "../../match/table-setup";
import type { Context } from "../context";
import type { LinkGames } from "./link-games";
import { describeStatus, sendLabel, swapLabel, waitingText } from "./messages";
import { createNextStep, type NextStepState } from "./next-step-view";
import { ownSeatIn } from "./seats";

export class NextStepPanel {
  private readonly drawState: (state: NextStepState | null) => void;
  /** Where in the game the name was asked for. Its field stays until the next move. */
  private askedNameAt: string | null = null;

  constructor(
    private readonly context: Context,
    private readonly games: LinkGames,
    onSend: () => void,
  ) {
    const { table } = context;
    this.drawState = createNextStep({
      onSend,
      onSwap: () => games.swapSeats(),
      onRename: (name) => updatePlayer(table, ownSeatIn(table.match), { name }),
    });
  }

  /** The panel is hidden while a die tumbles, and while the friend's turn is played back. */
  draw(): void {
    const { match } = this.context.table;
    const { game, phase } = this.context.scenes.current();
    if (game !== match.game || !isByLink(match)) return this.drawState(null);
    if (this.shouldAskName(match, phase)) this.askedNameAt = positionKey(match);
    this.drawState(this.describeNextStep(match, phase));
  }

  private describeNextStep(match: Match, phase: Phase): NextStepState {
    const { outbox, seats } = this.games;
    const step = outbox.nextStep(match);
    const maySwap = seats.isInDoubt(match);
    const hasWon = match.game.winner === ownSeatIn(match);
    const maySend = phase === "waiting" || (phase === "over" && (hasWon || step === "send"));
    return {
      status:
        step === "wait"
          ? waitingText(match, outbox.sentBy(match))
          : describeStatus(match, step, maySwap),
      sendLabel: maySend ? sendLabel(match, step) : "",
      isSent: step !== "send",
      swapLabel: maySwap ? swapLabel(match) : "",
      name:
        this.askedNameAt === positionKey(match) ? match.players[ownSeatIn(match)].name : undefined,
      isOver: phase === "over",
    };
  }

  /** A new or unnamed player is asked their name as a turn begins, and before sending. */
  private shouldAskName(match: Match, phase: Phase): boolean {
    const { players, game, friendSeat } = match;
    const isUnknown = players[ownSeatIn(match)].name === "" || this.games.seats.isInDoubt(match);
    const isTurnBeginning = game.toPlay !== friendSeat && game.turnTotal === 0 && !isOver(game);
    const isTurnOver = phase === "waiting" || phase === "over";
    const isAboutToSend = isTurnOver && this.games.outbox.nextStep(match) === "send";
    return isUnknown && (isTurnBeginning || isAboutToSend);
  }
}

function positionKey({ id, friendSeat, game }: Match): string {
  return `${id} ${friendSeat} ${countMoves(game)}`;
}
