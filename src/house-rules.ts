// What a throw does in each rule set. The board, the solver and the classroom all ask here.

import {
  BUST_FACE,
  CLASSIC_RULES,
  FACES,
  newGame,
  TARGETS,
  type Effect,
  type Game,
  type Rules,
  type Seating,
  type Throw,
} from "./game";

export interface RuleSet extends Rules {
  readonly steadyHoldsAt: number;
  readonly mostTarget: number;
}

export const RULE_SETS = {
  pig: { ...CLASSIC_RULES, steadyHoldsAt: 20, mostTarget: TARGETS.most },
  "two-dice": {
    dice: 2,
    effectOf: (faces) => (areOnes(faces) ? "lose-score" : sumUnless(BUST_FACE, faces)),
    steadyHoldsAt: 20,
    // One throw in 36 wipes out the score, so a game to a higher target would hardly end.
    mostTarget: 200,
  },
  "big-pig": {
    dice: 2,
    effectOf([first, second]) {
      if (areOnes([first, second])) return 25;
      return first === second ? 2 * (first + second) : sumUnless(BUST_FACE, [first, second]);
    },
    steadyHoldsAt: 27,
    mostTarget: 500,
  },
} as const satisfies Record<string, RuleSet>;

export type RuleSetId = keyof typeof RULE_SETS;
export const RULE_SET_IDS = Object.keys(RULE_SETS) as RuleSetId[];

/** The two choices that define a game, whoever plays it. */
export interface GameConfig {
  readonly ruleSet: RuleSetId;
  readonly target: number;
}

export const CLASSIC_CONFIG: GameConfig = { ruleSet: "pig", target: TARGETS.usual };

export function newGameFrom({ ruleSet, target }: GameConfig, seating?: Seating): Game {
  const game = newGame(target, seating);
  return ruleSet === "pig" ? game : { ...game, houseRules: RULE_SETS[ruleSet] };
}

export function configOf({ houseRules, target }: Game): GameConfig {
  return { ruleSet: RULE_SET_IDS.find((id) => RULE_SETS[id] === houseRules) ?? "pig", target };
}

export function isSameConfig(first: GameConfig, second: GameConfig): boolean {
  return first.ruleSet === second.ruleSet && first.target === second.target;
}

export function rulesOf(game: Game): RuleSet {
  return RULE_SETS[configOf(game).ruleSet];
}

/** One die on which a 2 or a 6, say, loses the turn. Some schools play so. */
export function oneDieLosingOn(losingFace: number): Rules {
  return { dice: 1, effectOf: (faces) => sumUnless(losingFace, faces) };
}

/** Returns a throw's points if they are more than its faces show, or else null. */
export function bonusOf({ effectOf }: Rules, faces: Throw): number | null {
  const effect = effectOf(faces);
  return typeof effect === "number" && effect > sumOfFaces(faces) ? effect : null;
}

/** Lists every way in which so many dice can fall. All are equally likely. */
export function everyThrow(dice: number): Throw[] {
  if (dice === 0) return [[]];
  return everyThrow(dice - 1).flatMap((faces) => FACES.map((face) => [...faces, face]));
}

function sumUnless(losingFace: number, faces: Throw): Effect {
  return faces.includes(losingFace) ? "lose-turn" : sumOfFaces(faces);
}

function areOnes(faces: Throw): boolean {
  return faces.every((face) => face === BUST_FACE);
}

function sumOfFaces(faces: Throw): number {
  return faces.reduce((sum, face) => sum + face);
}
