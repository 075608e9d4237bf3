// Practise, under Ways to play, and "Try it again", to which a review leads.

import type { PlayedSeat } from "../../match/match";
import { LateModule } from "../../views/late-loading";
import type { Context } from "../context";

const practice = new LateModule(() => import("./practice"));
const secondTry = new LateModule(() => import("./try-again"));

export function openPractice({ data }: Context): void {
  void practice.open(({ practiceDialog }) => practiceDialog(data).open());
}

export function tryAgain({ data }: Context, seats: readonly PlayedSeat[]): void {
  void secondTry.open(({ askAgain }) => askAgain(data, seats));
}
