// What both pages remember from one visit to the next.

import * as v from "valibot";
import { PLAYERS, TARGETS } from "../game";
import { Subscribers } from "../lib/subscribers";
import { giveColors, NEWCOMER } from "../match/seating";
import {
  ColorSchema,
  CountSchema,
  fitsRuleSet,
  jsonFormat,
  NameSchema,
  RuleSetSchema,
  SeatSchema,
  TargetSchema,
} from "./format";
import { Settings1Schema } from "./old-versions/schemas";
import type { StoredValue } from "./stored-value";

const SeatsSchema = v.pipe(
  v.array(v.object({ ...SeatSchema.entries, color: ColorSchema })),
  v.minLength(PLAYERS.least),
  v.maxLength(PLAYERS.most),
  v.readonly(),
);

/** Every setting has a default, so adding a setting needs no new version of the format. */
const SettingsSchema = v.object({
  /** The seats of the next classic game. */
  seats: v.optional(SeatsSchema, giveColors([NEWCOMER, NEWCOMER])),
  /** The seats as they were before someone chose to play the computer, to bring that group back. */
  displacedSeats: v.optional(SeatsSchema),
  /** This player's name in the daily game and in games by link. */
  ownName: v.optional(NameSchema, ""),
  /** Whose games Practise reads: a typed name, or the number of a player who has none. */
  practiseAs: v.optional(v.union([v.string(), CountSchema])),
  target: v.optional(TargetSchema, TARGETS.usual),
  ruleSet: v.optional(RuleSetSchema, "pig"),
  hasRealDice: v.optional(v.boolean(), false),
  coach: v.optional(v.boolean(), false),
  /** The coach speaks only after a choice. */
  coachWaits: v.optional(v.boolean(), false),
  sound: v.optional(v.boolean(), false),
  motion: v.optional(v.boolean(), true),
  shortcuts: v.optional(v.boolean(), true),
  /** The code of a language, once one has been chosen. Until then the browser decides. */
  language: v.optional(v.string()),
  theme: v.optional(v.picklist(["system", "light", "dark"]), "system"),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const SETTINGS = jsonFormat<Settings>({
  key: "settings",
  empty: v.parse(SettingsSchema, {}),
  // Loose, so that a setting which a later release has added is written back as it was.
  schema: v.pipe(
    v.looseObject(SettingsSchema.entries),
    v.check((settings) => fitsRuleSet(settings)),
  ),
  olderVersions: [Settings1Schema],
});

/** Reads the stored settings at every use, so that no tab overwrites another tab's changes. */
export class SettingsStore {
  private readonly subscribers = new Subscribers();

  constructor(private readonly stored: StoredValue<Settings>) {}

  current(): Settings {
    return this.stored.read();
  }

  update(changes: Partial<Settings>): void {
    this.stored.write({ ...this.current(), ...changes });
    this.notifySubscribers();
  }

  subscribe(listener: () => void): void {
    this.subscribers.add(listener);
  }

  /** Call this too when another tab may have changed a setting. */
  notifySubscribers(): void {
    this.subscribers.tell();
  }
}
