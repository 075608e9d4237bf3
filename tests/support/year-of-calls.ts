// A year of five calls, worked out here or, from the same source, in any browser.

import { addDays } from "../../src/lib/dates";
import { dailyPositions } from "../../src/strategy/quiz-positions";
import { solve } from "../../src/strategy/solver";

export function yearOfCalls(solution = solve(100)) {
  return Array.from({ length: 365 }, (_, day) =>
    dailyPositions(solution, addDays("2027-01-01", day)),
  );
}
