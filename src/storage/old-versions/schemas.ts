// Earlier versions of today's formats. Each schema converts its version to the newest fields.

import * as v from "valibot";
import { isSameName } from "../../lib/text";
import { giveColors, NEWCOMER } from "../../match/seating";
import { ColorSchema, CountSchema, KindSchema, NameSchema, SeatSchema } from "../format";

/** Version 1 of the record is a game for two, which the first seat starts. */
export const Record1Schema = v.pipe(
  v.looseObject({}),
  v.transform(({ id, target, players, moves }) => ({ id, target, players, starter: 0, moves })),
);

/** Version 2 of the record is always classic Pig, with the page's own die. */
export const Record2Schema = v.pipe(
  v.looseObject({}),
  v.transform((record) => ({ ...record, ruleSet: undefined, hasRealDice: undefined })),
);

/** Version 1 of the settings has `names`, `opponent` and `moreSeats`, with colours in `people`. */
export const Settings1Schema = v.pipe(
  v.looseObject({
    names: v.optional(v.tuple([NameSchema, NameSchema]), ["", ""]),
    opponent: v.optional(KindSchema, "human"),
    moreSeats: v.optional(v.array(SeatSchema), []),
    people: v.optional(v.array(v.object({ ...SeatSchema.entries, color: ColorSchema })), []),
  }),
  v.transform(({ names, opponent, moreSeats, people, ...others }) => {
    const listed = [{ name: names[0] }, { name: names[1], kind: opponent }, ...moreSeats];
    const seats = listed.map((seat) => {
      const index = people.findIndex(({ name }) => name === seat.name);
      const [person] = index < 0 ? [] : people.splice(index, 1);
      return { ...NEWCOMER, ...person, ...seat };
    });
    return { ...others, seats: giveColors(seats), bench: undefined, nextPersonId: undefined };
  }),
);

/** Version 1 of the evening stored its counts of wins. They carry on, in place of its games. */
export const Evening1Schema = v.pipe(
  v.object({
    lastWinAt: v.number(),
    counts: v.array(
      v.object({ name: v.string(), typedName: v.optional(v.string()), wins: CountSchema }),
    ),
  }),
  v.transform(({ lastWinAt, counts }) => ({
    clearedAt: lastWinAt,
    // A name typed since the last move was a correction, unless it is somebody else's.
    carried: counts.map(({ name, typedName = name, wins }) => ({
      name: counts.some((other) => isSameName(other.name, typedName)) ? name : typedName,
      wins,
    })),
  })),
);
