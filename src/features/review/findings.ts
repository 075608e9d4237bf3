// What a review found: the verdict, the turning points, the totals and the worst choices.

import { moversOf, seatLabels } from "../../games/credit";
import { winnerOf } from "../../games/past-game";
import { kindAt } from "../../seats";
import { totalOf, turningPoints, verdictOf, worstChoices } from "../../strategy/review";
import type { Reviewed, ReviewedMove, Verdict } from "../../strategy/review";
import { byId, element, nameElement, type Content } from "../../views/dom";
import { TURNING_POINTS } from "./chart";
import { buttonRow } from "../../kit/rows";
import { costText, luckText } from "../../kit/chances";
import { scoresElement } from "../../kit/words";
import { describeChoice, describeMove, describeSwing } from "./captions";
import { nameOf } from "../../players";
import { isEstimated } from "../../strategy/odds";
import type { Game } from "../../game";

const WORST_CHOICES = 3;

const REASONS: Record<Verdict, string> = {
  skill: "mostly by making better choices.",
  "luck-and-skill": "with luckier dice, helped by better choices.",
  luck: "with luckier dice: the choices were about equally good.",
  "luck-despite-choices": "with luckier dice, in spite of weaker choices.",
};

/** A person, or a level of the computer, and the moves that they made for one seat. */
interface Mover {
  readonly name: string;
  readonly moves: readonly ReviewedMove[];
}

export function drawFindings(reviewed: Reviewed, jumpTo: (move: number) => void): void {
  const { game } = reviewed.match;
  const estimated = isEstimated(game) ? ", estimated" : "";
  const movers = moversIn(reviewed);
  const moveRow = (move: ReviewedMove, detail: string): HTMLElement =>
    buttonRow(describeMove(reviewed.match, move), [detail], () => jumpTo(move.index));
  const swings = turningPoints(reviewed.moves, TURNING_POINTS);

  byId("chart-title").replaceChildren(`Chance to win${estimated}`);
  byId("totals-title").replaceChildren(`Luck and choices${estimated}`);
  byId("verdict").replaceChildren(...verdictText(reviewed));
  byId("turning-points").replaceChildren(
    ...swings.map((move) => moveRow(move, describeSwing(move))),
  );
  byId("totals").replaceChildren(...movers.map((mover) => totalsRow(mover, game)));
  byId("worst-choices").replaceChildren(
    ...movers.flatMap(({ name, moves }) => {
      const rows = worstChoices(moves, WORST_CHOICES).map((move) =>
        moveRow(move, describeChoice(move)),
      );
      return [
        element("h3", {}, `Worst choices${estimated}: `, nameElement(name)),
        worstList(rows, moves),
      ];
    }),
  );
}

function moversIn({ match, moves }: Reviewed): Mover[] {
  return match.players.flatMap(({ seatChanges }, player) =>
    [...moversOf(match, player)].map(([kind, move]) => ({
      name: nameOf(match.players, player, move),
      moves: moves.filter(
        (own) => own.player === player && kindAt(seatChanges, own.index) === kind,
      ),
    })),
  );
}

function verdictText({ match, moves }: Reviewed): Content[] {
  const winner = winnerOf(match.game);
  const reason = moves.some(({ player }) => player !== winner)
    ? REASONS[verdictOf(moves, winner)]
    : "in a single lucky turn.";
  return [
    nameElement(seatLabels(match)[winner]),
    " won ",
    scoresElement(match.game, winner),
    " ",
    reason,
  ];
}

function totalsRow({ name, moves }: Mover, game: Game): HTMLElement {
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, nameElement(name)),
    element("td", {}, luckText(totalOf(moves, "luck"), game)),
    element("td", {}, costText(totalOf(moves, "cost"), game)),
  );
}

function worstList(rows: HTMLElement[], [move]: readonly ReviewedMove[]): HTMLElement {
  if (rows.length > 0) return element("ul", { class: "rows" }, ...rows);
  if (!move) return element("p", {}, "Never got a turn.");
  const praise = isEstimated(move.before)
    ? "None that the estimate finds."
    : "None: every choice was the best.";
  return element("p", {}, praise);
}
