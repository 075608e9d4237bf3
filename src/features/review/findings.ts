// What a review found: a short summary, and the details that are under More.

import type { Game } from "../../game";
import { t } from "../../i18n/dialogs";
import { formatNumber } from "../../i18n/format";
import { byId, element, nameElement, type Content } from "../../lib/dom";
import { findMovers, winnerOf, type Match } from "../../match/match";
import { nameOf, seatLabels } from "../../match/names";
import { colorOf, kindOf, type PlayerKind } from "../../match/players";
import { isEstimated } from "../../strategy/odds";
import {
  accuracyOf,
  judgeWin,
  ownWorstChoices,
  totalOf,
  worstChoices,
  type Reviewed,
  type ReviewedMove,
} from "../../strategy/review";
import { costText, luckText, markIfEstimated } from "../../views/chance-words";
import { scoresElement } from "../../views/game-words";
import { pigPicture } from "../../views/pig";
import { buttonRow } from "../../views/rows";
import { describeChoice, describeMove } from "./captions";

const WORST_CHOICES = 3;

/** A person, or a level of the computer, and the moves that they made for one seat. */
interface Mover {
  readonly name: string;
  readonly player: number;
  readonly kind: PlayerKind;
  readonly moves: readonly ReviewedMove[];
}

export function drawFindings(reviewed: Reviewed, jumpTo: (move: number) => void): void {
  const { match } = reviewed;
  const ownWorst = ownWorstChoices(reviewed);
  const titled = (title: string): string[] => [markIfEstimated(title, match.game)];
  const movers = listMovers(reviewed);
  const rowOf = (move: ReviewedMove): HTMLElement =>
    buttonRow(describeMove(match, move), [describeChoice(match, move)], () => jumpTo(move.index));

  function choicesOf(mover: Mover): HTMLElement[] {
    const rows = worstChoices(mover.moves, WORST_CHOICES).map(rowOf);
    const heading = element("h3", {}, ...titled(t("choices-of", { name: mover.name })));
    return [heading, choiceList(rows, mover)];
  }

  const contents: Record<string, Content[]> = {
    verdict: verdictText(reviewed),
    "chart-title": titled(t("chance-to-win")),
    "accuracy-title": titled(t("accuracy")),
    accuracies: movers.map((mover) => accuracyRow(mover, match)),
    "worst-title": ["★ ", ownWorst.length > 1 ? t("worst-choices") : t("worst-choice")],
    "worst-choice": ownWorst.map(rowOf),
    "totals-title": titled(t("luck-and-choices")),
    totals: movers.map((mover) => totalsRow(mover, match.game)),
    "worst-choices": movers.filter(({ kind }) => kind === "human").flatMap(choicesOf),
  };
  for (const [id, content] of Object.entries(contents)) byId(id).replaceChildren(...content);
  for (const id of ["worst-title", "worst-choice"]) byId(id).hidden = ownWorst.length === 0;
}

function listMovers({ match, moves }: Reviewed): Mover[] {
  return match.players.flatMap((seated, player) =>
    [...findMovers(match, player)].map(([kind, move]) => ({
      player,
      kind,
      name: nameOf(match.players, player, move),
      moves: moves.filter((own) => own.player === player && kindOf(seated, own.index) === kind),
    })),
  );
}

function verdictText({ match, moves }: Reviewed): Content[] {
  const winner = winnerOf(match.game);
  const reason = moves.some(({ player }) => player !== winner)
    ? judgeWin(moves, winner)
    : "one-turn";
  return t.parts(`won-by-${reason}`, {
    winner: nameElement(seatLabels(match)[winner]),
    scores: scoresElement(match.game, winner),
  });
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

function accuracyRow({ name, player, kind, moves }: Mover, { game, players }: Match): HTMLElement {
  const accuracy = formatNumber(accuracyOf(moves, player), isEstimated(game) ? 0 : 1);
  const figure = element("b", {}, moves.length > 0 ? accuracy : "–");
  return element("li", {}, pigPicture(colorOf(players, player), kind), nameElement(name), figure);
}

function choiceList(rows: HTMLElement[], { moves }: Mover): HTMLElement {
  if (rows.length > 0) return element("ul", { class: "rows" }, ...rows);
  return element("p", {}, moves.length > 0 ? t("no-bad-choice") : t("did-not-get-a-turn"));
}
