// The rules of Pig. A move takes a game and returns a new one: no page, clock or chance in here.

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
export const BUST_FACE = 1;
export const HOLD_MARK = "H";
export const TARGETS = { least: 1, usual: 100, most: 1000 } as const;
export const PLAYERS = { least: 2, most: 6 } as const;
export const CLASSIC_SEATING: Seating = { players: 2, starter: 0 };

export type Choice = "roll" | "hold";
/** The face of each die. */
export type Throw = readonly number[];
/** What a throw does: it adds so many points to the turn total, or it ends the turn. */
export type Effect = number | "lose-turn" | "lose-score";

export interface Rules {
  readonly dice: number;
  effectOf(faces: Throw): Effect;
}

/** One die. A 1 loses the turn, and any other face adds to it. */
export const CLASSIC_RULES: Rules = {
  dice: 1,
  effectOf: ([face]) => (face === BUST_FACE ? "lose-turn" : face),
};

/** How many play, and which of them goes first. */
export interface Seating {
  readonly players: number;
  readonly starter: number;
}

export interface Game {
  readonly target: number;
  /** What each player has banked. */
  readonly scores: readonly number[];
  /** The sum of this turn's rolls, lost on a 1. */
  readonly turnTotal: number;
  /** Who moved first, and whose turn it is, each as an index into `scores`. */
  readonly starter: number;
  readonly toPlay: number;
  readonly winner: number | null;
  /** Each face rolled and each hold so far, such as "346H251". */
  readonly moves: string;
  /** Set only in a game that isn't played by the classic rules. See house-rules.ts. */
  readonly houseRules?: Rules;
}

export function newGame(target: number = TARGETS.usual, seating = CLASSIC_SEATING): Game {
  if (!isTarget(target)) {
    throw new RangeError(`A target is a whole number from ${TARGETS.least} to ${TARGETS.most}.`);
  }
  if (!isSeating(seating)) {
    throw new RangeError(`A game has ${PLAYERS.least} to ${PLAYERS.most} players, and one starts.`);
  }
  const { players, starter } = seating;
  const scores = Array<number>(players).fill(0);
  return { target, scores, turnTotal: 0, starter, toPlay: starter, winner: null, moves: "" };
}

/** A throw that reaches the target wins at once. */
export function roll(game: Game, ...faces: Throw): Game {
  const { dice, effectOf } = game.houseRules ?? CLASSIC_RULES;
  if (faces.length !== dice) throw new RangeError("A throw has one face for each die.");
  for (const face of faces) {
    if (!FACES.includes(face)) throw new RangeError(`A die has no face ${face}.`);
  }
  if (isOver(game)) return game;

  const effect = effectOf(faces);
  const thrown = { ...game, moves: game.moves + faces.join("") };
  if (effect === "lose-turn") return passTurn(thrown);
  if (effect === "lose-score") return passTurn(withScore(thrown, 0));

  const added = { ...thrown, turnTotal: game.turnTotal + effect };
  return reachesTarget(added) ? declareWinner(bank(added)) : added;
}

/** Banks the turn total and passes the turn. */
export function hold(game: Game): Game {
  if (isOver(game)) return game;
  return passTurn(bank({ ...game, moves: game.moves + HOLD_MARK }));
}

export function isTarget(value: number): boolean {
  return isBetween(value, TARGETS.least, TARGETS.most);
}

export function isSeating({ players, starter }: Seating): boolean {
  return isBetween(players, PLAYERS.least, PLAYERS.most) && isBetween(starter, 0, players - 1);
}

export function hasStarted(game: Game): boolean {
  return game.moves !== "";
}

export function isOver(game: Game): boolean {
  return game.winner !== null;
}

export function nextPlayer(game: Game): number {
  return (game.toPlay + 1) % game.scores.length;
}

/** Whether banking the turn total now would win the game. */
function reachesTarget(game: Game): boolean {
  return game.scores[game.toPlay] + game.turnTotal >= game.target;
}

function bank(game: Game): Game {
  return { ...withScore(game, game.scores[game.toPlay] + game.turnTotal), turnTotal: 0 };
}

function withScore(game: Game, score: number): Game {
  return {
    ...game,
    scores: game.scores.map((old, player) => (player === game.toPlay ? score : old)),
  };
}

function passTurn(game: Game): Game {
  return { ...game, turnTotal: 0, toPlay: nextPlayer(game) };
}

function declareWinner(game: Game): Game {
  return { ...game, winner: game.toPlay };
}

function isBetween(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
