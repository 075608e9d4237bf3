// What the classroom page keeps: the game on show, and the saved classes.

import * as v from "valibot";
import { FACES } from "../game";
import { diceIn, MOST_PUPILS, ROUNDS, USUAL_RULES, type ClassRules } from "../match/class-rules";
import { CountSchema, jsonFormat, type Schema } from "./format";

const RulesSchema: Schema<ClassRules> = v.object({
  game: v.picklist(["greedy", "skunk"]),
  losingFace: v.pipe(v.number(), v.values([1, 2, 6])),
  rounds: v.pipe(CountSchema, v.minValue(ROUNDS.least), v.maxValue(ROUNDS.most)),
  hasSafeStart: v.boolean(),
  hasWisePig: v.boolean(),
});

const ThrowSchema = v.pipe(v.array(v.picklist(FACES)), v.readonly());

const EventSchema = v.variant("type", [
  v.object({ type: v.picklist(["throw", "real-throw"]), faces: ThrowSchema }),
  v.object({ type: v.picklist(["sit", "stand"]), pupil: CountSchema }),
  v.object({ type: v.literal("next-round") }),
]);

/** A class game as data: its set-up and its events. All else comes from replaying them. */
const ClassRecordSchema = v.object({
  rules: RulesSchema,
  /** With none, the whole class counts as one pupil, whom the teacher sits when nobody is left. */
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

/** The roster is as it was typed. */
const ClassSchema = v.object({ name: v.string(), roster: v.string() });

/** The classes that have a name, and whatever was last typed and chosen in the set-up. */
const ClassesSchema = v.object({
  classes: v.array(ClassSchema),
  draft: ClassSchema,
  rules: RulesSchema,
});

export type ClassEvent = v.InferOutput<typeof EventSchema>;
export type ClassRecord = v.InferOutput<typeof ClassRecordSchema>;
export type SavedClass = v.InferOutput<typeof ClassSchema>;
export type SavedClasses = v.InferOutput<typeof ClassesSchema>;

export const NO_CLASS: SavedClass = { name: "", roster: "" };

export const CLASS_GAME = jsonFormat<{ record: ClassRecord | null }>({
  key: "class-game",
  empty: { record: null },
  schema: v.object({ record: v.nullable(v.pipe(ClassRecordSchema, v.check(hasWholeThrows))) }),
});

export const SAVED_CLASSES = jsonFormat<SavedClasses>({
  key: "classes",
  empty: { classes: [], draft: NO_CLASS, rules: USUAL_RULES },
  schema: ClassesSchema,
});

function hasWholeThrows({ rules, events, comingThrows, entered }: ClassRecord): boolean {
  const throws = [
    ...events.flatMap((event) => ("faces" in event ? [event.faces] : [])),
    ...comingThrows,
  ];
  return entered.length < diceIn(rules) && throws.every(({ length }) => length === diceIn(rules));
}
