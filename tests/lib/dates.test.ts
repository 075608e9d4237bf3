import { afterEach, expect, test, vi } from "vitest";
import { minutesUntilTomorrow } from "../../src/lib/dates";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["2027-03-27T00:30", 23.5],
  ["2027-03-28T00:30", 22.5],
  ["2027-10-31T00:30", 24.5],
])("in London at %s, tomorrow is %d hours away", (time, hours) => {
  vi.stubEnv("TZ", "Europe/London");
  expect(minutesUntilTomorrow(new Date(time))).toBe(60 * hours);
});
