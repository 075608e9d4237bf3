// The Play… dialog: a few large choices, each of which starts a game.

import type { App } from "../../kit/app";
import { pigPicture } from "../../kit/pictures";
import { addSheet, focusBody } from "../../kit/sheet";
import { COMPUTER_NAMES } from "../../players";
import type { PlayerKind } from "../../seats";
import { byId, element } from "../../views/dom";
import markup from "./play.html?raw";
import styles from "./play.scss?inline";
import { drawSeats } from "./seat-list";
import { Seater } from "./seater";

const LEVELS = [
  { kind: "easy", line: "Gets cold feet, and banks early." },
  { kind: "steady", line: "Has one good plan, and sticks to it." },
  { kind: "perfect", line: "Knows the odds. Rolls the same fair die." },
] as const;

interface MenuEntry {
  readonly id: string;
  readonly picture: Element;
  readonly title: string;
  readonly line: string;
  start(): void;
}

export function start(app: App): () => void {
  const dialog = addSheet({ name: "play", title: "Play…", markup, styles });
  const seater = new Seater(app.table, app.settingsStore);

  function choiceButton({ id, picture, title, line, start }: MenuEntry): HTMLElement {
    const words = element("span", {}, title, " ", element("small", {}, line));
    const button = element("button", { id, class: "btn choice", type: "button" }, picture, words);
    button.addEventListener("click", () => {
      dialog.close();
      start();
      byId("roll").focus();
    });
    return button;
  }

  function against(kind: PlayerKind, words: Pick<MenuEntry, "title" | "line">): HTMLElement {
    const picture = pigPicture(1, kind);
    return choiceButton({
      ...words,
      id: `play-${kind}`,
      picture,
      start: () => seater.pairWith(kind),
    });
  }

  byId("levels").append(
    ...LEVELS.map(({ kind, line }) => against(kind, { title: COMPUTER_NAMES[kind], line })),
  );
  byId("with-friends").append(
    against("human", { title: "Two people", line: "Take turns on this screen." }),
  );
  for (const way of app.ways) {
    const button = choiceButton({ ...way, picture: pigPicture(0, way.kind, "glad") });
    byId(way.kind === "human" ? "with-friends" : "levels").append(button);
  }
  const drawTable = connectSeats(dialog, seater);

  return () => {
    drawTable();
    dialog.showModal();
  };
}

/** These changes leave the dialog open, since there may be more to come. */
function connectSeats(dialog: HTMLDialogElement, seater: Seater): () => void {
  function draw(): void {
    drawSeats(seater.seats(), {
      onKind: (player, kind) => change(() => seater.setKind(player, kind), `seat--${player}`),
      onRemove: (player) => change(() => seater.remove(player), "add-player"),
    });
  }

  /** The rows are made anew, and a button may be disabled, so the focus has to be put back. */
  function change(act: () => void, focus: string): void {
    act();
    draw();
    focusBody(dialog);
    byId(focus).focus();
  }

  byId("add-player").addEventListener("click", () => change(() => seater.add(), "add-player"));
  return draw;
}
