// Practise: three rules, then endless positions, the player's mistakes and their costliest habit.

import { TARGETS } from "../../game";
import { Library } from "../../games/library";
import type { App } from "../../kit/app";
import { askQuiz } from "../../kit/quiz/quiz";
import type { Steps } from "../../kit/quiz/steps";
import { mapInSlices } from "../../platform/slices";
import { Days } from "../../storage/days";
import type { Solution } from "../../strategy/turn";
import { Course, topicAfter, type Topic } from "./course";
import { createHeader } from "./header";
import { habitIn, mistakesIn, ownSeatIn, type OwnPlay } from "./own-play";
import { Progress, PROGRESS } from "./progress";
import { ANSWERS, MOST_GAMES, SecondTries } from "./second-tries";

/** Others may play on this device too, so it takes more games than that to find the player's latest. */
const GAMES_READ = 3 * MOST_GAMES;
const MOST_DAYS = 30;

type Needs = Pick<App, "newId" | "services" | "slotFor" | "store" | "table">;

export function start(app: Needs): Practice {
  return new Practice(app);
}

class Practice {
  private readonly progress: Progress;
  private readonly secondTries: SecondTries;
  private readonly header = createHeader((topic) => this.ask(topic));
  private play: OwnPlay = { seats: [], days: [] };

  constructor(private readonly app: Needs) {
    this.progress = new Progress(app.slotFor(PROGRESS));
    this.secondTries = new SecondTries(app.slotFor(ANSWERS));
  }

  /** Carries on from where the player had got to. */
  async open(): Promise<void> {
    this.play = await this.readOwnPlay();
    const topic = topicAfter(this.progress.rulesLearnt());
    this.header.draw({ topic, hasMistakes: false });
    this.ask(topic);
  }

  private async readOwnPlay(): Promise<OwnPlay> {
    const { store, table } = this.app;
    const { newest } = await new Library(store, mapInSlices).glance(GAMES_READ);
    const ownName = table.lineup.ownName();
    const seats = newest.flatMap((past) => ownSeatIn(past, ownName) ?? []);
    const days = new Days(this.app).all().filter(({ calls }) => calls.length > 0);
    return { seats: this.secondTries.seatsToLookAt(seats), days: days.slice(0, MOST_DAYS) };
  }

  private ask(topic: Topic): void {
    askQuiz(this.app, {
      title: "Practise",
      target: TARGETS.usual,
      header: this.header.element,
      steps: (solution) => this.stepsFrom(solution, topic),
    });
  }

  private stepsFrom(solution: Solution, first: Topic): Steps {
    const mistakes = mistakesIn(solution, this.play);
    const habit = habitIn(mistakes);
    const course = new Course({
      solution,
      progress: this.progress,
      secondTries: this.secondTries,
      mistakes,
      habit,
      newId: this.app.newId,
      onTopic: (topic) => this.header.draw({ topic, habit, hasMistakes: mistakes.length > 0 }),
    });
    return course.from(first);
  }
}
