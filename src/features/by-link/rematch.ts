// A rematch's id comes from its game's id, so two friends who both ask for it get the same game.

import { configOf, newGameFrom } from "../../house-rules";
import { winnerOf, type Match } from "../../match/match";

const NUMBERED_ID = /^(.+)-r(\d{1,6})$/;
/** Leaves room in an id for the number. */
const LONGEST_STEM = 56;

/** Creates a rematch. The loser starts, so the winner can send result and rematch in one link. */
export function createRematch(
  { id, players, game, friendSeat }: Match,
  target = game.target,
): Match {
  const [, stem = id, number = 1] = NUMBERED_ID.exec(id) ?? [];
  return {
    id: `${stem.slice(0, LONGEST_STEM)}-r${Number(number) + 1}`,
    players,
    friendSeat,
    game: newGameFrom({ ...configOf(game), target }, { players: 2, starter: 1 - winnerOf(game) }),
  };
}

/** The id of the game before a rematch, or undefined for a first game. */
export function idBefore(id: string): string | undefined {
  const [, stem, number] = NUMBERED_ID.exec(id) ?? [];
  return Number(number) > 2 ? `${stem}-r${Number(number) - 1}` : stem;
}
