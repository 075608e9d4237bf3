// What the class is told, a few words at a time.

import { isLosing, losingFaceIn, type ClassRules } from "../../match/class-rules";
import type { ClassRecord } from "../../storage/class-formats";
import {
  currentRound,
  isFinished,
  pupilsStanding,
  runningTotal,
  type ClassGame,
} from "../class-game";

export function rulesText(rules: ClassRules): string {
  const sitting = "Everyone stands, and shares the total. After any throw, sit down to keep it.";
  return rules.game === "skunk"
    ? `${sitting} Two dice: any 1 loses the round for those standing, and two 1s lose their earlier rounds too.`
    : `${sitting} A ${losingFaceIn(rules)} loses the round for those standing.`;
}

export function headlineOf(game: ClassGame, { names }: ClassRecord): string {
  const { throws, ending } = currentRound(game);
  const standing = pupilsStanding(game);
  if (ending === "wiped-out") return "Two 1s!";
  if (ending === "lost") return `Oh no, a ${losingFaceIn(game.rules)}!`;
  if (ending) return "Everyone is sitting";
  if (throws.length === 0) return "Everyone stands";
  if (standing === 0) return "Only Wise Pig stands";
  return names.length > 0 ? `${standing} standing` : "Sit, or stay?";
}

export function remarkOn(
  game: ClassGame,
  { names, events, entered, hasRealDice }: ClassRecord,
): string {
  const round = currentRound(game);
  const atRisk = runningTotal(round, round.throws.length - 1);
  if (round.ending === "wiped-out") return "Those standing lose every round so far.";
  if (round.ending === "lost")
    return atRisk > 0 ? `Those standing lose ${atRisk}.` : "Nobody scores in this round.";
  if (round.ending) return isFinished(game) ? "" : "The round is over.";
  if (entered.length > 0) return "Now the second die.";
  if (round.throws.length > 0 && pupilsStanding(game) === 0) return "Throw on, until it sits.";
  if (round.throws.length > 0)
    return names.length > 0 ? "Tap whoever sits down." : "If you sit, write down the total.";
  const last = events.at(-1);
  if (last && "faces" in last && isLosing(game.rules, last.faces))
    return "Safe start: that one doesn't count.";
  return hasRealDice
    ? "Throw, and press what came up."
    : `A ${losingFaceIn(game.rules)} loses the round.`;
}
