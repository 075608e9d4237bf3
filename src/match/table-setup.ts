// Changes who plays at the table, to what target and by which rules.
// Before the first move a change applies at once. After it, most wait for the next game.

import { hasStarted } from "../game";
import { RULE_SETS } from "../house-rules";
import type { Match } from "./match";
import type { GameChoices } from "./next-game";
import type { PlayerKind, Seat } from "./players";
import { editPlayer, nextSeats } from "./seating";
import type { Table } from "./table";

/** Starts a game for two: the first person at the table, against this kind of player. */
export function startAgainst(table: Table, kind: PlayerKind): void {
  table.startGame(0, table.nextGame.pairWith(nextSeats(table.classicMatch), kind));
}

/** Applies one of the edits in seating.ts, such as `addSeat`, to the classic match. */
export function updateSeats(table: Table, edit: (match: Match) => Match): void {
  const edited = edit(table.classicMatch);
  if (!table.mode.isClassic) {
    table.nextGame.saveSeats(nextSeats(edited));
    table.syncWithStorage();
  } else if (hasStarted(edited.game)) {
    table.recordEdit(edited);
  } else {
    table.recordEdit(table.nextGame.reseat(edited, nextSeats(edited)));
  }
}

/** Edits one player. In a daily game or a game by link, only the person's own name can change. */
export function updatePlayer(table: Table, player: number, changes: Partial<Seat>): void {
  const { match, mode } = table;
  if (mode.isClassic) return updateSeats(table, () => editPlayer(match, player, changes));
  if (changes.name === undefined || mode.playedBy(player) !== "person") return;
  table.nextGame.save({ ownName: changes.name });
  table.recordEdit(editPlayer(match, player, { name: changes.name }));
}

export function setTarget(table: Table, target: number): void {
  const { match, game, mode } = table;
  if (mode.whyTargetIsFixed) return;
  if (mode.isClassic) table.nextGame.save({ target });
  table.recordEdit(hasStarted(game) ? match : { ...match, game: { ...game, target } });
}

/** Chooses the rule set or real dice, and lowers the target if it is past that rule set's limit. */
export function setHouseRules(table: Table, changes: Partial<Omit<GameChoices, "target">>): void {
  const { ruleSet, target } = { ...table.nextGame.choices, ...changes };
  table.nextGame.save({ ...changes, target: Math.min(target, RULE_SETS[ruleSet].mostTarget) });
  applyPendingSetup(table);
}

/** Saves the match. If it has no move yet, it first takes the seats and rules of the next game. */
export function applyPendingSetup(table: Table): void {
  updateSeats(table, (match) => match);
}
