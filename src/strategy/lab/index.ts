// The lab's mathematics, for a script.

export { readEntries } from "./entries";
export { playRuns, rollsAfter } from "./runs";
export { chanceAgainstPerfect, exactDuel, exactTournament, playTournament } from "./tournament";
export { DICE_GAMES, exactTurn, meanOf, playTurns } from "./turns";
