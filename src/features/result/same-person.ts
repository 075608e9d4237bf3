// Typing over a name seats someone else. If the old name has stars, the page asks whether it was a correction.

import { t } from "../../i18n/board";
import { button, buttonWith } from "../../lib/dom";
import { isSameName, numberNamesakes } from "../../lib/text";
import { displayNames } from "../../match/names";
import { isHuman } from "../../match/players";
import { nextSeats, playersFor } from "../../match/seating";
import { winsOf, type Renaming } from "../../match/standings";
import type { Table } from "../../match/table";
import type { Evening, Stars } from "../../storage/evening";
import { showQuestion, withdrawNotice } from "../../views/notice";

/** The people at the table at one moment. */
interface TableSnapshot {
  readonly matchId: string;
  readonly people: readonly { readonly typed: string; readonly name: string }[];
}

interface Question extends Renaming {
  /** How many games the evening had had when the name was typed over. */
  readonly gameCount: number;
}

export class SamePersonQuestions {
  /** Newest first. One is asked at a time. */
  private questions: Question[] = [];
  private snapshot: TableSnapshot;
  private message = "";

  constructor(
    private readonly table: Table,
    private readonly evening: Evening,
  ) {
    this.snapshot = snapshotOf(table);
  }

  /** Call this after every change to the table or the stars. */
  update(stars: Stars): void {
    const before = this.snapshot;
    this.snapshot = snapshotOf(this.table);
    for (const renaming of namesTypedOver(before, this.snapshot))
      this.add({ ...renaming, gameCount: stars.gameCount });
    this.questions = this.questions.filter((question) => this.isStillWorthAsking(question, stars));
    this.askFirst();
  }

  /** A correction may itself be corrected before anyone has answered. */
  private add(question: Question): void {
    const earlier = this.questions.map((each) =>
      each.to === question.from ? { ...each, to: question.to } : each,
    );
    this.questions = [question, ...earlier];
  }

  /** A question that nobody answers goes after the result of one more game. */
  private isStillWorthAsking({ from, to, gameCount }: Question, stars: Stars): boolean {
    const isSeated = (wanted: string): boolean =>
      this.snapshot.people.some(({ name }) => isSameName(name, wanted));
    const isRecent = stars.gameCount === gameCount || this.table.wonMatch !== null;
    return isSeated(to) && !isSeated(from) && isRecent && winsOf(stars.holders, from) > 0;
  }

  private askFirst(): void {
    const [question] = this.questions;
    const message = question ? t("same-person", { to: question.to, from: question.from }) : "";
    if (message === this.message) return;
    withdrawNotice(this.message);
    this.message = message;
    if (!question) return;
    const yes = buttonWith({ id: "same-person" }, () => this.answerYes(question), t("yes"));
    showQuestion(message, [yes, button(() => this.answerNo(), t("no"))]);
  }

  private answerYes(renaming: Renaming): void {
    this.questions.shift();
    this.evening.rename(renaming);
    this.table.renamePerson(renaming);
  }

  private answerNo(): void {
    this.questions.shift();
    this.askFirst();
  }
}

function snapshotOf(table: Table): TableSnapshot {
  const seats = nextSeats(table.classicMatch);
  const names = numberNamesakes(displayNames(playersFor(seats)));
  const people = seats.flatMap((seat, place) =>
    isHuman(seat) ? { typed: seat.name, name: names[place] } : [],
  );
  return { matchId: table.match.id, people };
}

/** None, if the names differ because another game has come onto the board, or someone has left or joined. */
function namesTypedOver(before: TableSnapshot, after: TableSnapshot): Renaming[] {
  if (before.matchId !== after.matchId || before.people.length !== after.people.length) return [];
  return before.people.flatMap((old, place) => {
    const { typed, name } = after.people[place];
    return typed === old.typed ? [] : { from: old.name, to: name };
  });
}
