// The top of Practise: whose games it reads, the list of topics, the rule being taught, and the player's habit.

import { button, element, setAttributes, setContent } from "../../lib/dom";
import type { Habit, HabitName } from "../../strategy/habits";
import type { Topic } from "./course";
import { RULES } from "./rules";
import "./header.scss";

const HABIT_WORDS: Record<HabitName, string> = {
  early: "You hold too early.",
  late: "You roll for too long.",
  behind: "Watch the scores: you hold too early when you are behind.",
  "end-race": "Watch the scores: you hold too early when the finish is near.",
  ahead: "Watch the scores: you roll for too long when you are ahead.",
};

interface HeaderState {
  readonly topic: Topic;
  readonly hasMistakes: boolean;
  readonly habit?: Habit;
}

interface Header {
  readonly element: HTMLElement;
  draw(state: HeaderState): void;
  drawPeople(names: readonly string[], chosen?: string): void;
}

interface HeaderHandlers {
  readonly onTopic: (topic: Topic) => void;
  readonly onPerson: (name: string) => void;
}

export function createHeader({ onTopic, onPerson }: HeaderHandlers): Header {
  const select = element("select", { id: "topic", class: "form-select", "aria-label": "Topic" });
  const lesson = element("p", { id: "lesson", class: "lesson" });
  const sentence = element("p", { id: "habit" });
  const practiseHabit = button(() => onTopic("habit"), "Practise that");
  const banner = element("div", { class: "habit" }, sentence, practiseHabit);
  const whose = createPersonChoice(onPerson);
  let topics: Topic[] = [];

  select.addEventListener("change", () => onTopic(topics[select.selectedIndex]));
  return {
    element: element("div", { class: "practice-header" }, whose.element, banner, select, lesson),
    drawPeople: whose.drawPeople,
    draw(state) {
      const { topic, habit } = state;
      const names = topicNames(state);
      topics = [...names.keys()];
      select.replaceChildren(...[...names.values()].map((name) => element("option", {}, name)));
      select.selectedIndex = topics.indexOf(topic);
      drawLesson(lesson, topic);
      setAttributes(banner, { hidden: !habit });
      setAttributes(practiseHabit, { hidden: topic === "habit" });
      setContent(sentence, habit ? HABIT_WORDS[habit.name] : "");
    },
  };
}

function createPersonChoice(onPerson: (name: string) => void): Omit<Header, "draw"> {
  const select = element("select", { id: "whose-games", class: "form-select" });
  const label = element("label", { class: "whose-games" }, "From the games of", select);
  select.addEventListener("change", () => onPerson(select.value));
  return {
    element: label,
    drawPeople(names, chosen = "") {
      select.replaceChildren(...names.map((name) => element("option", { value: name }, name)));
      select.value = chosen;
      label.hidden = names.length === 0;
    },
  };
}

function topicNames({ hasMistakes, habit }: HeaderState): Map<Topic, string> {
  const names = new Map<Topic, string>(
    RULES.map(({ name }, index) => [index, `Rule ${index + 1}: ${name}`]),
  );
  names.set("endless", "Endless positions");
  if (hasMistakes) names.set("mistakes", "My mistakes");
  if (habit) names.set("habit", "My habit");
  return names;
}

function drawLesson(lesson: HTMLElement, topic: Topic): void {
  lesson.hidden = typeof topic !== "number";
  if (typeof topic !== "number") return;
  const { words, wins } = RULES[topic];
  const worth = element("small", {}, `It wins ${wins} of games against Perfect Pig.`);
  setContent(lesson, `${words} `, worth);
}
