// The earlier versions of formats that are still in use. Each schema gives the newest version's fields.

import * as v from "valibot";
import { idAfter, identify, takeFirst, type Newcomer } from "../../match/lineup";
import { ColorSchema, CountSchema, KindSchema, NameSchema } from "../format";

/** A game for two, which the first seat starts. The newest schema checks each field. */
export const Record1Schema = v.pipe(
  v.looseObject({}),
  v.transform(({ id, target, players, moves }) => ({ id, target, players, starter: 0, moves })),
);

const SEAT = { name: NameSchema, kind: KindSchema };

/** The line-up is two `names`, the `opponent`'s kind and `moreSeats`. Any `people` only add ids and colours. */
export const Settings1Schema = v.pipe(
  v.looseObject({
    names: v.optional(v.tuple([NameSchema, NameSchema]), ["", ""]),
    opponent: v.optional(KindSchema, "human"),
    moreSeats: v.optional(v.array(v.object(SEAT)), []),
    people: v.optional(v.array(v.object({ ...SEAT, id: CountSchema, color: ColorSchema })), []),
    nextPersonId: v.optional(CountSchema, 0),
  }),
  v.transform(({ names, opponent, moreSeats, people: known, nextPersonId, ...others }) => {
    const seats = [{ name: names[0] }, { name: names[1], kind: opponent }, ...moreSeats].map(
      (seat): Newcomer => ({
        kind: "human",
        ...takeFirst(known, ({ name }) => name === seat.name),
        ...seat,
      }),
    );
    const people = identify(seats, nextPersonId);
    return { ...others, people, nextPersonId: idAfter(people, nextPersonId) };
  }),
);
