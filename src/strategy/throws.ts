import { FACES } from "../game";

/** Every way in which so many dice can fall, each as likely as the next. */
export function everyThrow(dice: number): number[][] {
  if (dice === 0) return [[]];
  return everyThrow(dice - 1).flatMap((faces) => FACES.map((face) => [...faces, face]));
}
