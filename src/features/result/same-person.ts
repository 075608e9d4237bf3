// When a name with stars is typed over, asks whether that was a correction or a new person.

import { t } from "../../i18n/board";
import { button, buttonWith } from "../../lib/dom";
import { isSameName, numberNamesakes } from "../../lib/text";
import { displayNames } from "../../match/names";
import { isHuman } from "../../match/players";
import { nextSeats, toPlayers } from "../../match/seating";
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
  /** The evening's count of games when the name was typed over. */
  readonly gameCount: number;
}

export class SamePersonQuestions {
  /** The open questions, newest first. One is asked at a time. */
  private questions: Question[] = [];
  private snapshot: TableSnapshot;
  private message = "";

  constructor(
    private readonly table: Table,
    private readonly evening: Evening,
  ) {
    this.snapshot = takeSnapshot(table);
  }

  /** Call this after every change to the table or the stars. */
  update(stars: Stars): void {
    const before = this.snapshot;
    this.snapshot = takeSnapshot(this.table);
    for (const renaming of findRenamings(before, this.snapshot)) {
      this.add({ ...renaming, gameCount: stars.gameCount });
    }
    this.questions = this.questions.filter((question) => this.isStillWorthAsking(question, stars));
    this.askFirst();
  }

  /** Adds a question. An open question about the same person follows them to their new name. */
  private add(question: Question): void {
    const earlier = this.questions.map((each) =>
      each.to === question.from ? { ...each, to: question.to } : each,
    );
    this.questions = [question, ...earlier];
  }

  /** A question lasts while the new name is seated, up to the result of one more game. */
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

function takeSnapshot(table: Table): TableSnapshot {
  const seats = nextSeats(table.classicMatch);
  const names = numberNamesakes(displayNames(toPlayers(seats)));
  const people = seats.flatMap((seat, place) =>
    isHuman(seat) ? { typed: seat.name, name: names[place] } : [],
  );
  return { matchId: table.match.id, people };
}

/** Finds the names that were typed over. A new game, a leaver or a newcomer doesn't count. */
function findRenamings(before: TableSnapshot, after: TableSnapshot): Renaming[] {
  if (before.matchId !== after.matchId || before.people.length !== after.people.length) return [];
  return before.people.flatMap((old, place) => {
    const { typed, name } = after.people[place];
    return typed === old.typed ? [] : { from: old.name, to: name };
  });
}
