// What a quiz is made of. Five calls and every kind of practice are each a list of these steps.

import type { Game } from "../../game";
import { t } from "../../i18n/dialogs";
import type { Match } from "../../match/match";
import { playerIn } from "../../match/players";

export interface Question {
  /** The match, at the position that is asked about. */
  readonly match: Match;
  /** Such as "Call 2 of 5". */
  readonly caption: string;
  /** Called once the player has answered. It may return a sentence to add to the explanation. */
  onAnswer(isRight: boolean): string | void;
}

export interface Message {
  readonly heading: string;
  readonly words?: string;
  /** The label of the button that goes on. */
  readonly next?: string;
  /** Buttons to show in place of the Next button. */
  readonly choices?: readonly { readonly label: string; choose(): void }[];
}

/** Each step is made only when it is reached, so it may depend on the answers so far. */
export type Steps = Generator<Question | Message, void>;

/** Wraps a made-up position in a match between "You" and "Rival". */
export function madeUpMatch(game: Game): Match {
  const players = [t("you"), t("rival")].map((name) => playerIn({ name, kind: "human" }));
  return { id: "", players, game };
}
