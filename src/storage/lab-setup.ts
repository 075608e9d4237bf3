// What has been chosen and typed in the lab. It is kept between visits, and travels in a link.

import * as v from "valibot";
import { DICE_GAMES } from "../strategy/lab/turns";
import { jsonFormat, versioned, type Parsed } from "./format";
import { decodeLink, encodeLink, type LinkProblem } from "./links/link";

const LINK_VERSION = 1;

/** The default numbers are not the best numbers, since those are for the class to find. */
export const STOP_NUMBERS = {
  "hold-at": { usual: 10, most: 100 },
  "roll-times": { usual: 3, most: 30 },
} as const;

const FieldsSchema = v.object({
  game: v.picklist(keysOf(DICE_GAMES)),
  rule: v.picklist(keysOf(STOP_NUMBERS)),
  number: v.number(),
  /** The tournament's entries, as they were typed. */
  entries: v.string(),
  /** The entries that links have replaced, newest first. */
  replacedEntries: v.optional(v.array(v.string())),
  gamesAPair: v.pipe(v.number(), v.values([10, 100, 1000])),
});

const SetupSchema = v.pipe(
  FieldsSchema,
  v.check(({ rule, number }) => isStopNumber(rule, number)),
);

export type LabSetup = v.InferOutput<typeof FieldsSchema>;

/** The fields of the set-up that each experiment uses, by the experiment's address. */
const EXPERIMENTS = {
  lab: ["game", "rule", "number"],
  due: [],
  tournament: ["entries", "gamesAPair"],
} as const;

export type ExperimentName = keyof typeof EXPERIMENTS;

const EXAMPLE_ENTRIES = `A: hold at 20
B: roll 5 times
C: hold at 21 + round((theirs - mine) / 8)
D: hold at 15`;

export const LAB_SETUP = jsonFormat<LabSetup>({
  key: "lab",
  empty: {
    game: "pig",
    rule: "hold-at",
    number: STOP_NUMBERS["hold-at"].usual,
    entries: EXAMPLE_ENTRIES,
    gamesAPair: 10,
  },
  schema: SetupSchema,
});

const ExperimentSchema = v.picklist(keysOf(EXPERIMENTS));

export function isStopNumber(rule: LabSetup["rule"], number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= STOP_NUMBERS[rule].most;
}

/** A link holds one experiment's fields alone, so only a tournament's link can hold a name. */
export function formatLabLink(experiment: ExperimentName, setup: LabSetup): string {
  const part = Object.fromEntries(EXPERIMENTS[experiment].map((field) => [field, setup[field]]));
  return encodeLink("lab", { version: LINK_VERSION, experiment, ...part });
}

/** Reads a lab link. Any field that the link leaves out keeps its value in `own`. */
export function parseLabLink(
  fragment: string,
  own: LabSetup,
): Parsed<{ experiment: ExperimentName; setup: LabSetup }, LinkProblem> {
  const schema = v.pipe(
    v.looseObject({ experiment: ExperimentSchema }),
    v.transform(({ experiment, ...part }) => ({ experiment, setup: { ...own, ...part } })),
    v.object({ experiment: ExperimentSchema, setup: SetupSchema }),
  );
  return decodeLink("lab", versioned(schema), fragment);
}

export function isExperimentName(name: string): name is ExperimentName {
  return v.is(ExperimentSchema, name);
}

function keysOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}
