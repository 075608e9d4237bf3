// Practise: three rules, then endless positions, the player's mistakes and their costliest habit.

import { CLASSIC_CONFIG } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import { once } from "../../lib/once";
import { isSameName } from "../../lib/text";
import { numberedName, numberInDefaultName } from "../../match/names";
import type { Standing } from "../../match/standings";
import type { Day } from "../../storage/day";
import { openDays } from "../../storage/days";
import { GameLibrary } from "../../storage/game-library";
import { ANSWERS, PROGRESS } from "../../storage/practice";
import type { StoredData } from "../../storage/stored-data";
import type { Solution } from "../../strategy/turn";
import { askQuiz } from "../../views/quiz/quiz";
import type { Steps } from "../../views/quiz/steps";
import { Course, topicAfter, type Topic } from "./course";
import { createHeader } from "./header";
import { findHabit, findMistakes, listPeopleHere, type OwnPlay } from "./own-play";
import { Progress } from "./progress";
import { MOST_GAMES, SecondTries } from "./second-tries";

/** More games are read than are used, since others may play on this device too. */
const GAMES_READ = 3 * MOST_GAMES;
const MOST_DAYS = 30;

export const practiceDialog = once((data: StoredData) => new Practice(data));

class Practice {
  private readonly progress: Progress;
  private readonly secondTries: SecondTries;
  private readonly header = createHeader({
    onTopic: (topic) => this.ask(topic),
    onPerson: (name) => this.readGamesOf(name),
  });
  private play: OwnPlay = { seats: [], days: [] };

  constructor(private readonly data: StoredData) {
    this.progress = new Progress(data.storedValue(PROGRESS));
    this.secondTries = new SecondTries(data.storedValue(ANSWERS));
  }

  /** Carries on from where the player had got to. */
  open(): void {
    const people = listPeopleHere(new GameLibrary(this.data.store).listNewest(GAMES_READ).newest);
    const { practiseAs = "", ownName } = this.data.settings.current();
    const chosenName = typeof practiseAs === "number" ? numberedName(practiseAs) : practiseAs;
    const [chosen, own] = [chosenName, ownName].map((wanted) =>
      people.find(({ name }) => isSameName(name, wanted)),
    );
    const person: Standing | undefined = chosen ?? own ?? people[0];
    // The daily calls belong to whoever has this device's own name.
    const days = !own || own === person ? this.daysWithCalls() : [];
    const topic = topicAfter(this.progress.rulesLearnt());
    this.play = { seats: this.secondTries.seatsToLookAt(person?.seats ?? []), days };
    this.header.drawPeople(
      people.map(({ name }) => name),
      person?.name,
    );
    this.header.draw({ topic, hasMistakes: false });
    this.ask(topic);
  }

  private readGamesOf(name: string): void {
    this.data.settings.update({ practiseAs: numberInDefaultName(name) ?? name });
    this.open();
  }

  private daysWithCalls(): Day[] {
    return openDays(this.data)
      .all()
      .filter(({ calls }) => calls.length > 0)
      .slice(0, MOST_DAYS);
  }

  private ask(topic: Topic): void {
    askQuiz({
      title: t("practise"),
      config: CLASSIC_CONFIG,
      header: this.header.element,
      steps: (solution) => this.stepsFrom(solution, topic),
    });
  }

  private stepsFrom(solution: Solution, first: Topic): Steps {
    const mistakes = findMistakes(solution, this.play);
    const habit = findHabit(mistakes);
    const course = new Course({
      solution,
      progress: this.progress,
      secondTries: this.secondTries,
      mistakes,
      habit,
      newId: this.data.newId,
      onTopic: (topic) => this.header.draw({ topic, habit, hasMistakes: mistakes.length > 0 }),
    });
    return course.from(first);
  }
}
