// One turn, played out with the die.

import type { Throw } from "../../../game";
import { t } from "../../../i18n/lab";
import { byId, element, setContent } from "../../../lib/dom";
import { timer } from "../../../lib/timer";
import { PAUSES_MS } from "../../../match/pacing";
import { pointsOf, type DiceGame } from "../../../strategy/lab/turns";
import { createDie, smallDie } from "../../../views/die";
import type { DiceExperiment } from "../notebook";

const BETWEEN_ROLLS_MS = 400;

export class TurnTray {
  private readonly dice = [createDie(), createDie()];
  private playing?: { readonly onEnd: () => void; cancel?: () => void };

  constructor(private readonly allowsMotion: () => boolean) {
    byId("lab-dice").append(...this.dice.map((die) => die.element));
  }

  /** Shows a whole turn at once. One that was being played out ends first, and counts. */
  show(experiment: DiceExperiment, faces: readonly number[]): void {
    this.end();
    const { game } = experiment;
    const rolls = splitRolls(game, faces);
    this.drawDice(game, rolls.at(-1) ?? []);
    drawRolls(experiment, rolls, true);
  }

  playOut(experiment: DiceExperiment, faces: readonly number[], onEnd: () => void): void {
    this.end();
    const { game } = experiment;
    const rolls = splitRolls(game, faces);
    const playing: TurnTray["playing"] = (this.playing = { onEnd });

    const roll = (landed: number): void => {
      const tumbles = this.allowsMotion();
      drawRolls(experiment, rolls.slice(0, landed), false);
      this.drawDice(game, tumbles ? rolls[landed] : [], tumbles);
      playing.cancel = timer(() => land(landed + 1), tumbles ? PAUSES_MS.tumble : 0);
    };
    const land = (landed: number): void => {
      if (landed === rolls.length) return this.show(experiment, faces);
      this.drawDice(game, rolls[landed - 1]);
      drawRolls(experiment, rolls.slice(0, landed), false);
      playing.cancel = timer(() => roll(landed), BETWEEN_ROLLS_MS);
    };
    roll(0);
  }

  private end(): void {
    const { playing } = this;
    this.playing = undefined;
    playing?.cancel?.();
    playing?.onEnd();
  }

  private drawDice(game: DiceGame, roll: Throw, tumbles = false): void {
    const motion = tumbles
      ? ({ phase: "rolling", cue: "tumble" } as const)
      : ({ phase: "ready" } as const);
    this.dice.forEach((die, index) => {
      die.element.hidden = index >= game.dice;
      die.draw({ ...motion, face: roll.at(index), hasMotion: tumbles });
    });
  }
}

function splitRolls({ dice }: DiceGame, faces: readonly number[]): Throw[] {
  return Array.from({ length: faces.length / dice }, (_, roll) =>
    faces.slice(roll * dice, (roll + 1) * dice),
  );
}

function drawRolls(
  { game, describe }: DiceExperiment,
  rolls: readonly Throw[],
  isOver: boolean,
): void {
  const points = rolls.map((roll) => pointsOf(game, roll));
  const items = rolls.map((roll) => element("li", {}, ...roll.map(smallDie)));
  byId("lab-rolls").replaceChildren(...items);
  byId("lab-rolls").dataset.losingFace = `${game.losingFace}`;
  setContent(
    byId("lab-turn"),
    isOver && rolls.length === 0 ? t("guess-first") : describe(points, isOver),
  );
}
