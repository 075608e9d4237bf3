// What the classroom page keeps: the game on show, the saved classes, and each finished game.

import * as v from "valibot";
import { FACES } from "../game";
import { countDice, MOST_PUPILS, ROUNDS, USUAL_RULES, type ClassRules } from "../match/class-rules";
import { TimeSchema } from "./finished-games";
import { CountSchema, IdSchema, jsonFormat, type Schema } from "./format";

const RulesSchema: Schema<ClassRules> = v.object({
  game: v.picklist(["greedy", "skunk"]),
  losingFace: v.pipe(v.number(), v.values([1, 2, 6])),
  rounds: v.pipe(CountSchema, v.minValue(ROUNDS.least), v.maxValue(ROUNDS.most)),
  hasSafeStart: v.boolean(),
  hasWisePig: v.boolean(),
  hidesTotal: v.optional(v.boolean()),
});

const ThrowSchema = v.pipe(v.array(v.picklist(FACES)), v.readonly());

const EventSchema = v.variant("type", [
  v.object({ type: v.picklist(["throw", "real-throw"]), faces: ThrowSchema }),
  v.object({ type: v.picklist(["sit", "stand"]), pupil: CountSchema }),
  /** Puts right when a pupil sat in this round: `after` so many throws, or not at all. */
  v.object({ type: v.literal("correct"), pupil: CountSchema, after: v.nullable(CountSchema) }),
  v.object({ type: v.literal("next-round") }),
]);

/** A class game as data: its set-up and its events. All else comes from replaying them. */
const ClassRecordSchema = v.object({
  /** A game saved in version 1 has no id. */
  id: v.optional(IdSchema),
  className: v.optional(v.string(), ""),
  rules: RulesSchema,
  /** With no names, the whole class counts as one pupil. */
  names: v.pipe(v.array(v.string()), v.maxLength(MOST_PUPILS), v.readonly()),
  events: v.array(EventSchema),
  /** The page's throws that were undone, and so are the next to come. */
  comingThrows: v.array(ThrowSchema),
  hasRealDice: v.boolean(),
  /** The first of two real dice, until the second is entered. */
  entered: ThrowSchema,
  /** False while the teacher is back at the set-up. */
  isOnShow: v.boolean(),
});

/** A finished game. */
export const ClassResultSchema = v.pipe(
  v.object({
    ...v.pick(ClassRecordSchema, ["className", "rules", "names", "events"]).entries,
    id: IdSchema,
    finishedAt: TimeSchema,
  }),
  v.check(({ rules, events }) => hasWholeThrows({ rules, events, comingThrows: [], entered: [] })),
);

/** A saved class. Its roster has a name on each line or, in older data, is as it was typed. */
export const ClassSchema = v.object({ name: v.string(), roster: v.string() });

/** The classes that have a name, and whatever was last typed and chosen in the set-up. */
const ClassesSchema = v.object({
  classes: v.array(ClassSchema),
  draft: ClassSchema,
  /** Which of the draft's pupils are unticked, and on which day. The ticks last for that day. */
  absent: v.optional(v.object({ date: v.string(), pupils: v.array(CountSchema) })),
  rules: RulesSchema,
});

export type ClassEvent = v.InferOutput<typeof EventSchema>;
export type ClassRecord = v.InferOutput<typeof ClassRecordSchema>;
export type ClassResult = v.InferOutput<typeof ClassResultSchema>;
export type SavedClass = v.InferOutput<typeof ClassSchema>;
export type SavedClasses = v.InferOutput<typeof ClassesSchema>;

export const NO_CLASS: SavedClass = { name: "", roster: "" };

export const CLASS_GAME = jsonFormat<{ record: ClassRecord | null }>({
  key: "class-game",
  empty: { record: null },
  schema: v.object({
    record: v.nullable(
      v.pipe(
        ClassRecordSchema,
        v.check((record) => hasWholeThrows(record)),
      ),
    ),
  }),
  // Version 1 has no corrections, and is otherwise the same.
  olderVersions: [v.unknown()],
});

export const SAVED_CLASSES = jsonFormat<SavedClasses>({
  key: "classes",
  empty: { classes: [], draft: NO_CLASS, rules: USUAL_RULES },
  schema: ClassesSchema,
});

function hasWholeThrows({
  rules,
  events,
  comingThrows,
  entered,
}: Pick<ClassRecord, "rules" | "events" | "comingThrows" | "entered">): boolean {
  const throws = [
    ...events.flatMap((event) => ("faces" in event ? [event.faces] : [])),
    ...comingThrows,
  ];
  return (
    entered.length < countDice(rules) && throws.every(({ length }) => length === countDice(rules))
  );
}
