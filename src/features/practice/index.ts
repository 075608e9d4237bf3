// Practise, under Ways to play, and "Try it again", to which the review and Games lead.

import { LateModule } from "../../views/late-loading";
import type { Context } from "../context";
import type { TryAgainRequest } from "./try-again";

const practice = new LateModule(() => import("./practice"));
const secondTry = new LateModule(() => import("./try-again"));

export function openPractice({ data }: Context): void {
  void practice.open(({ practise }) => practise(data));
}

export function tryAgain({ data }: Context, request: TryAgainRequest): void {
  void secondTry.open(({ askAgain }) => askAgain(data, request));
}
