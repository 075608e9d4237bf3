import { toChallenge, playDaily } from "../../src/features/daily/play-out";
import { formatChallenge } from "../../src/storage/links/challenge-link";
import { solve } from "../../src/strategy/solver";

export const solution = solve(100);

export function dailyGame(date, limit) {
  return playDaily(solution, date, ({ turnTotal }) => (turnTotal >= limit ? "hold" : "roll"));
}

/** The fragment that someone who holds at 15 would send. */
export function challengeLink(date, name = "Zoë") {
  return formatChallenge(toChallenge(date, name, dailyGame(date, 15)));
}

/** Runs in the page: plays the person's side to the end, holding at a limit. */
export async function playToEnd(limit) {
  const $ = (selector) => document.querySelector(selector);
  window.isRushed = true;
  while ($("#game").dataset.phase !== "over") {
    if ($("#game").dataset.phase !== "ready") await new Promise((next) => setTimeout(next));
    else $($("#turn-total").textContent >= limit ? "#hold" : "#roll").click();
  }
  window.isRushed = false;
}
