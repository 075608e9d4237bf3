// Typing over a name seats someone else. If the old name has stars, the page asks whether it was a correction.

import { button } from "../../lib/dom";
import { isSameName, nameText, numberNamesakes } from "../../lib/text";
import { displayNames } from "../../match/names";
import { isHuman } from "../../match/players";
import { nextSeats, playersFor } from "../../match/seating";
import { winsOf, type Renaming } from "../../match/standings";
import type { Table } from "../../match/table";
import type { Evening, Stars } from "../../storage/evening";
import { showQuestion, withdrawNotice } from "../../views/notice";

/** A person at the table. Their colour stays the same when their name is typed over. */
interface Person {
  readonly color: number;
  readonly typed: string;
  readonly name: string;
}

interface Question {
  readonly color: number;
  readonly oldName: string;
  /** How many games the evening had had when the name was typed over. */
  readonly gameCount: number;
}

export class SamePersonQuestions {
  /** Newest first. One is asked at a time. */
  private questions: Question[] = [];
  private seen: { readonly matchId: string; readonly people: readonly Person[] };
  private message = "";

  constructor(
    private readonly table: Table,
    private readonly evening: Evening,
  ) {
    this.seen = { matchId: table.match.id, people: peopleAt(table) };
  }

  /** Call this after every change to the table or the stars. */
  follow(stars: Stars): void {
    const typedOver = this.typedOver().map(({ color, name }) => ({
      color,
      oldName: name,
      gameCount: stars.gameCount,
    }));
    this.seen = { matchId: this.table.match.id, people: peopleAt(this.table) };
    this.questions = [...typedOver, ...this.questions].filter((each) => this.isOpen(each, stars));
    this.askFirst();
  }

  private typedOver(): Person[] {
    const people = peopleAt(this.table);
    const isSameTable =
      this.seen.matchId === this.table.match.id && this.seen.people.length === people.length;
    if (!isSameTable) return [];
    return this.seen.people.filter(
      ({ color, typed }, place) => people[place].color === color && people[place].typed !== typed,
    );
  }

  /** A question that nobody answers goes after the result of one more game. */
  private isOpen({ color, oldName, gameCount }: Question, stars: Stars): boolean {
    const { people } = this.seen;
    const isReplaced =
      people.some((each) => each.color === color) &&
      !people.some(({ name }) => isSameName(name, oldName));
    const isRecent = stars.gameCount === gameCount || this.table.wonMatch !== null;
    return isReplaced && isRecent && winsOf(stars.holders, oldName) > 0;
  }

  private askFirst(): void {
    const [question] = this.questions;
    const person = question && this.seen.people.find(({ color }) => color === question.color);
    const message = person
      ? `Is ${nameText(person.name)} the same person as ${nameText(question.oldName)}?`
      : "";
    if (message === this.message) return;
    withdrawNotice(this.message);
    this.message = message;
    if (!person) return;
    const yes = button(() => this.join({ from: question.oldName, to: person.name }), "Yes");
    yes.id = "same-person";
    showQuestion(message, [yes, button(() => this.dismiss(), "No")]);
  }

  private join(renaming: Renaming): void {
    this.evening.rename(renaming);
    this.table.renamePerson(renaming);
  }

  private dismiss(): void {
    this.questions.shift();
    this.askFirst();
  }
}

function peopleAt(table: Table): Person[] {
  const seats = nextSeats(table.classicMatch);
  const names = numberNamesakes(displayNames(playersFor(seats)));
  return seats.flatMap((seat, place) =>
    isHuman(seat) ? { color: seat.color, typed: seat.name, name: names[place] } : [],
  );
}
