// A game that has parted into two versions. Both are kept, and only the chosen one counts.

import { isOver } from "../../game";
import { hashOf } from "../../lib/hash";
import type { Match } from "../../match/match";
import { OTHER_VERSION_PREFIX } from "../../match/modes";
import { sharedVersion } from "../../storage/link-notes";
import type { Context } from "../context";
import { forgetGame, keepOnBoard } from "./stored-games";

/** The one in a link, or the one that is stored here. */
export type Version = "theirs" | "mine";

/** The chosen one is stored last, so that it is the one that Resume offers. */
export function keepBothVersions(context: Context, chosen: Match, other: Match): void {
  const { data } = context;
  data.unfinishedGames.add(...[chosen, asOtherVersion(other)].filter(({ game }) => !isOver(game)));
  if (isOver(other.game)) data.saveFinished(asOtherVersion(other));
  keepOnBoard(context, chosen);
}

/** Makes the link's version the game, and the stored one the other version. */
export function swapVersions(context: Context, { theirs, mine }: Record<Version, Match>): void {
  for (const { id } of [mine, asOtherVersion(theirs)]) forgetGame(context.data, id);
  keepBothVersions(context, theirs, mine);
}

/** The same version always gets the same id, so it is kept only once. */
function asOtherVersion(match: Match): Match {
  return {
    ...match,
    id: OTHER_VERSION_PREFIX + hashOf(`${match.id} ${sharedVersion(match.game)}`),
  };
}
