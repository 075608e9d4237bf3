// What every stored, exported or linked format shares: a version, a schema, and the ways to fail.

import * as v from "valibot";
import { isTarget, PLAYERS } from "../game";
import { RULE_SET_IDS, RULE_SETS, type GameConfig } from "../house-rules";
import { isDate } from "../lib/dates";
import { isName, tidyName } from "../match/names";
import { PLAYER_KINDS } from "../match/players";

/** Why data can't be used. A schema's check gives "newer" or "too-long" as its message. */
export type Problem = "damaged" | "newer" | "too-long";

export type Parsed<Value, Why = Problem> =
  | { readonly value: Value; readonly problem?: undefined; readonly field?: undefined }
  | { readonly value?: undefined; readonly problem: Why; readonly field?: string };

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** One value under one key. */
export interface Format<Value> {
  readonly key: string;
  /** The value when nothing usable is stored. */
  readonly empty: Value;
  /** From the stored text to the value. */
  readonly schema: Schema<Value>;
  format(value: Value): string;
}

interface JsonFormat<Value> extends Omit<Format<Value>, "format"> {
  /** One schema for each earlier version, from 1 on, that converts it to the newest fields. */
  readonly olderVersions?: readonly Schema<unknown>[];
  /** Converts the value to its stored fields, where the two differ. */
  readonly toFields?: (value: NonNullable<Value>) => object;
}

export const CountSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
export const IdSchema = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const NameSchema = v.pipe(v.string(), v.check(isName), v.transform(tidyName));
export const KindSchema = v.picklist(PLAYER_KINDS);
export const ColorSchema = v.pipe(CountSchema, v.maxValue(PLAYERS.most - 1));
export const SeatSchema = v.object({ name: NameSchema, kind: KindSchema });
export const TargetSchema = v.pipe(v.number(), v.check(isTarget));
/** An unknown rule set must come from a newer version of Pig. */
export const RuleSetSchema = v.pipe(v.string(), v.picklist(RULE_SET_IDS, "newer"));
export const DateSchema = v.pipe(v.string(), v.check(isDate));

export function fitsRuleSet({ ruleSet, target }: GameConfig): boolean {
  return target <= RULE_SETS[ruleSet].mostTarget;
}

/** Returns the value, or the first problem and the field that has it. */
export function parse<Value>(schema: Schema<Value>, data: unknown): Parsed<Value> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return { value: result.output };
  const [{ message, path }] = result.issues;
  const problem = message === "newer" || message === "too-long" ? message : "damaged";
  return { problem, field: path && String(path[0].key) };
}

/** Reads an object by the schema for its `version`. The newest version is one past the older. */
export function versioned<Value>(
  newest: Schema<Value>,
  olderVersions: readonly Schema<unknown>[] = [],
): Schema<Value> {
  const schemas = [...olderVersions.map((older) => v.pipe(older, newest)), newest];
  const version = v.pipe(CountSchema, v.minValue(1), v.maxValue(schemas.length, "newer"));
  const hasKnownVersion: Schema<unknown> = v.looseObject({ version });
  return v.pipe(
    hasKnownVersion,
    v.lazy((data) => schemas[(data as { version: number }).version - 1]),
  );
}

export function fromJson<Value>(schema: Schema<Value>): Schema<Value> {
  return v.pipe(v.string(), v.parseJson(), schema);
}

/** A value that is stored as a JSON object with a `version`. Only the newest version is written. */
export function jsonFormat<Value>(json: JsonFormat<Value>): Format<Value> {
  const { key, empty, schema, olderVersions = [], toFields = (value) => value } = json;
  const version = olderVersions.length + 1;
  return {
    key,
    empty,
    schema: fromJson(versioned(schema, olderVersions)),
    format: (value) => JSON.stringify({ ...(value && toFields(value)), version }),
  };
}
