// What has been chosen and typed in the lab. It is kept between visits, and travels in a link.

import { seal, unseal, type Opened } from "../../games/envelope";
import { DAMAGED, isFields, readVersioned, type Fields, type Parsed } from "../../parsing";
import { jsonFormat } from "../../storage/store";
import { DICE_GAMES } from "../../strategy/lab/turns";

const LINK_VERSION = 1;

/** The usual numbers are not the best ones, which are for the class to find. */
export const STOP_NUMBERS = {
  "hold-at": { usual: 10, most: 100 },
  "roll-times": { usual: 3, most: 30 },
} as const;
const GAMES_A_PAIR = [10, 100, 1000];

export interface LabSetup {
  readonly game: keyof typeof DICE_GAMES;
  readonly rule: keyof typeof STOP_NUMBERS;
  readonly number: number;
  /** The tournament's, as they were typed. */
  readonly entries: string;
  readonly gamesAPair: number;
}

/** Each experiment by its address, with the part of the set-up that is its own. */
const EXPERIMENTS = {
  lab: ["game", "rule", "number"],
  due: [],
  tournament: ["entries", "gamesAPair"],
} as const;

export type ExperimentName = keyof typeof EXPERIMENTS;

const EXAMPLE_ENTRIES = `Red table: hold at 20
Blue table: roll 5 times
Green table: hold at 21 + round((theirs - mine) / 8)
Pink table: hold at 15`;

export const LAB_SETUP = jsonFormat<LabSetup>({
  key: "lab",
  empty: {
    game: "pig",
    rule: "hold-at",
    number: STOP_NUMBERS["hold-at"].usual,
    entries: EXAMPLE_ENTRIES,
    gamesAPair: 10,
  },
  readers: [readSetup],
});

export function isExperimentName(name: unknown): name is ExperimentName {
  return isKeyOf(EXPERIMENTS, name);
}

export function isStopNumber(rule: LabSetup["rule"], number: unknown): number is number {
  return (
    Number.isInteger(number) && Number(number) >= 1 && Number(number) <= STOP_NUMBERS[rule].most
  );
}

/** It holds that experiment's part alone, so only a tournament's link can hold a name. */
export function formatLabLink(experiment: ExperimentName, setup: LabSetup): string {
  const part = Object.fromEntries(EXPERIMENTS[experiment].map((field) => [field, setup[field]]));
  return seal("lab", { version: LINK_VERSION, experiment, ...part });
}

/** What the link leaves out stays as it is in `own`. */
export function parseLabLink(
  fragment: string,
  own: LabSetup,
): Opened<{ experiment: ExperimentName; setup: LabSetup }> {
  const { value: data, fault } = unseal("lab", fragment);
  if (fault) return { fault };
  const { value: setup, problem } = readVersioned(data, LINK_VERSION, (fields) =>
    readSetup({ ...own, ...fields }),
  );
  const experiment = isFields(data) && data.experiment;
  if (setup && isExperimentName(experiment)) return { value: { experiment, setup } };
  return { fault: problem === "newer" ? problem : "altered" };
}

function readSetup({ game, rule, number, entries, gamesAPair }: Fields): Parsed<LabSetup> {
  const canPlayTurns =
    isKeyOf(DICE_GAMES, game) && isKeyOf(STOP_NUMBERS, rule) && isStopNumber(rule, number);
  const canPlayGames =
    typeof entries === "string" &&
    typeof gamesAPair === "number" &&
    GAMES_A_PAIR.includes(gamesAPair);
  return canPlayTurns && canPlayGames
    ? { value: { game, rule, number, entries, gamesAPair } }
    : DAMAGED;
}

function isKeyOf<Table extends object>(table: Table, key: unknown): key is keyof Table {
  return Object.keys(table).some((each) => each === key);
}
