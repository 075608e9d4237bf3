// What both pages remember from one visit to the next.

import * as v from "valibot";
import { PLAYERS, TARGETS } from "../game";
import { Subscribers } from "../lib/subscribers";
import type { Person } from "../match/players";
import {
  ColorSchema,
  CountSchema,
  jsonFormat,
  KindSchema,
  NameSchema,
  TargetSchema,
} from "./format";
import { Settings1Schema } from "./old-versions/schemas";
import type { StoredValue } from "./stored-value";

const TWO_PEOPLE: Person[] = [0, 1].map((id) => ({ id, color: id, name: "", kind: "human" }));

const PersonSchema = v.object({
  id: CountSchema,
  color: ColorSchema,
  name: NameSchema,
  kind: KindSchema,
});
const PeopleSchema = v.pipe(
  v.array(PersonSchema),
  v.minLength(PLAYERS.least),
  v.maxLength(PLAYERS.most),
);

/** Each has a default, so a new setting needs no new version of the format. */
const SettingsSchema = v.object({
  /** The line-up. */
  people: v.optional(v.pipe(PeopleSchema, v.readonly()), TWO_PEOPLE),
  nextPersonId: v.optional(CountSchema, TWO_PEOPLE.length),
  ownName: v.optional(NameSchema, ""),
  /** The names of people who have left the table, latest first. */
  bench: v.optional(v.array(NameSchema), []),
  target: v.optional(TargetSchema, TARGETS.usual),
  coach: v.optional(v.boolean(), false),
  /** The coach speaks only after a choice. */
  coachWaits: v.optional(v.boolean(), false),
  sound: v.optional(v.boolean(), false),
  motion: v.optional(v.boolean(), true),
  shortcuts: v.optional(v.boolean(), true),
  theme: v.optional(v.picklist(["system", "light", "dark"]), "system"),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const SETTINGS = jsonFormat<Settings>({
  key: "settings",
  empty: v.parse(SettingsSchema, {}),
  // Loose, so that a setting which a later release has added is written back as it was.
  schema: v.looseObject(SettingsSchema.entries),
  olderVersions: [Settings1Schema],
});

/** Always reads what is stored, so that no tab shows or writes back what another has since changed. */
export class SettingsStore {
  private readonly subscribers = new Subscribers();

  constructor(private readonly stored: StoredValue<Settings>) {}

  current(): Settings {
    return this.stored.read();
  }

  update(changes: Partial<Settings>): void {
    this.stored.write({ ...this.current(), ...changes });
    this.subscribers.tell();
  }

  subscribe(listener: () => void): void {
    this.subscribers.add(listener);
  }

  /** Tells the subscribers, in case another tab has changed something. */
  followOtherTabs(): void {
    this.subscribers.tell();
  }
}
