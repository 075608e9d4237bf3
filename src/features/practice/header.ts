// The top of Practise: whose games it reads, the topics, the rule being taught, and a habit.

import { t } from "../../i18n/dialogs";
import { formatPercent } from "../../i18n/format";
import { button, element, setAttributes, setContent } from "../../lib/dom";
import type { Habit } from "../../strategy/habits";
import type { Topic } from "./course";
import "./header.scss";
import { RULES } from "./rules";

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
  const select = element("select", { id: "topic", class: "form-select", "aria-label": t("topic") });
  const lesson = element("p", { id: "lesson", class: "lesson" });
  const sentence = element("p", { id: "habit" });
  const practiseHabit = button(() => onTopic("habit"), t("practise-that"));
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
      setContent(sentence, habit ? t(`habit-${habit.name}`) : "");
    },
  };
}

function createPersonChoice(onPerson: (name: string) => void): Omit<Header, "draw"> {
  const select = element("select", { id: "whose-games", class: "form-select" });
  const label = element("label", { class: "whose-games" }, t("from-the-games-of"), select);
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
    RULES.map(({ name }, index) => [
      index,
      t("rule-topic", { number: index + 1, name: t(`lesson-${name}`) }),
    ]),
  );
  names.set("endless", t("endless-positions"));
  if (hasMistakes) names.set("mistakes", t("my-mistakes"));
  if (habit) names.set("habit", t("my-habit"));
  return names;
}

function drawLesson(lesson: HTMLElement, topic: Topic): void {
  lesson.hidden = typeof topic !== "number";
  if (typeof topic !== "number") return;
  const { name, wins } = RULES[topic];
  const worth = element("small", {}, t("rule-worth", { share: formatPercent(wins, 1) }));
  setContent(lesson, t(`lesson-${name}-words`), " ", worth);
}
