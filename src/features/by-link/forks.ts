// A game by link forks if both friends move from one position. Both versions are kept.

import { isOver } from "../../game";
import { hashOf } from "../../lib/hash";
import type { Match } from "../../match/match";
import { OTHER_VERSION_PREFIX } from "../../match/modes";
import { hashVersion } from "../../storage/link-notes";
import type { Context } from "../context";
import { removeGame, saveAndShow } from "./stored-games";

/** The version in a link, or the version that is stored here. */
export type Version = "theirs" | "mine";

/** Stores both versions. The chosen version goes last, so that Resume offers it. */
export function keepBothVersions(context: Context, chosen: Match, other: Match): void {
  const { data } = context;
  data.unfinishedGames.add(...[chosen, asOtherVersion(other)].filter(({ game }) => !isOver(game)));
  if (isOver(other.game)) data.saveFinished(asOtherVersion(other));
  saveAndShow(context, chosen);
}

/** Makes the link's version the game, and the stored one the other version. */
export function swapVersions(context: Context, { theirs, mine }: Record<Version, Match>): void {
  for (const { id } of [mine, asOtherVersion(theirs)]) removeGame(context.data, id);
  keepBothVersions(context, theirs, mine);
}

/** Gives a version the id of one that isn't chosen. The id is a hash, so it is stored only once. */
function asOtherVersion(match: Match): Match {
  return {
    ...match,
    id: OTHER_VERSION_PREFIX + hashOf(`${match.id} ${hashVersion(match.game)}`),
  };
}
