// What the page remembers from one visit to the next.

import { isTarget, PLAYERS, TARGETS } from "../game";
import { DAMAGED, isCount, isFields, type Fields, type Parsed } from "../parsing";
import { isColor, isName } from "../players";
import { isPlayerKind, type Person, type PlayerKind, type Seat } from "../seats";
import { Subscribers } from "../subscribers";
import { jsonFormat, type Slot } from "./store";

const THEMES = ["system", "light", "dark"] as const;

export interface Settings {
  /** The line-up. */
  readonly people: readonly Person[];
  readonly nextPersonId: number;
  /** The line-up again, as older versions keep it: two names, the second seat's kind, and the rest. */
  readonly names: readonly string[];
  readonly opponent: PlayerKind;
  readonly moreSeats: readonly Seat[];
  /** The name last typed in a game outside the line-up. */
  readonly ownName: string;
  /** The names of people who have left the table, latest first. */
  readonly bench: readonly string[];
  readonly target: number;
  readonly coach: boolean;
  /** The coach speaks only after a choice. */
  readonly coachWaits: boolean;
  readonly sound: boolean;
  readonly motion: boolean;
  readonly shortcuts: boolean;
  readonly theme: (typeof THEMES)[number];
}

const DEFAULTS: Settings = {
  people: [],
  nextPersonId: 0,
  ownName: "",
  names: ["", ""],
  opponent: "human",
  moreSeats: [],
  bench: [],
  target: TARGETS.usual,
  coach: false,
  coachWaits: false,
  sound: false,
  motion: true,
  shortcuts: true,
  theme: "system",
};

const isSwitch = (value: unknown): boolean => typeof value === "boolean";

const isSeat = (seat: unknown): seat is Fields =>
  isFields(seat) && isName(seat.name) && isPlayerKind(seat.kind);

const isPerson = (person: unknown): boolean =>
  isSeat(person) && isCount(person.id) && isColor(person.color);

const CHECKS: Record<keyof Settings, (value: unknown) => boolean> = {
  people: (people) => Array.isArray(people) && people.every(isPerson),
  nextPersonId: isCount,
  ownName: isName,
  names: (names) => Array.isArray(names) && names.length === 2 && names.every(isName),
  opponent: isPlayerKind,
  moreSeats: (seats) =>
    Array.isArray(seats) && seats.length <= PLAYERS.most - PLAYERS.least && seats.every(isSeat),
  bench: (names) => Array.isArray(names) && names.every(isName),
  target: (target) => typeof target === "number" && isTarget(target),
  coach: isSwitch,
  coachWaits: isSwitch,
  sound: isSwitch,
  motion: isSwitch,
  shortcuts: isSwitch,
  theme: (theme) => THEMES.some((known) => known === theme),
};

export const SETTINGS = jsonFormat<Settings>({
  key: "settings",
  empty: DEFAULTS,
  readers: [readSettings],
});

/** A missing setting takes its default, so adding one needs no new format version. */
function readSettings(fields: Fields): Parsed<Settings> {
  const settings: Settings & Fields = { ...DEFAULTS, ...fields };
  const isValid = Object.entries(CHECKS).every(([name, check]) => check(settings[name]));
  return isValid ? { value: settings } : DAMAGED;
}

export interface SettingsStore {
  current(): Settings;
  update(changes: Partial<Settings>): void;
  subscribe(listener: () => void): void;
  /** Tells the subscribers, in case another tab has changed something. */
  followOtherTabs(): void;
}

/** Always reads the slot, so that no tab shows or writes back what another has since changed. */
export function openSettingsStore(slot: Slot<Settings>): SettingsStore {
  const subscribers = new Subscribers();
  return {
    current: () => slot.read(),
    update(changes) {
      slot.write({ ...slot.read(), ...changes });
      subscribers.tell();
    },
    subscribe: (listener) => subscribers.add(listener),
    followOtherTabs: () => subscribers.tell(),
  };
}
