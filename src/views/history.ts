import type { Outcome, Turn } from "../replay";
import { afterDrawing, byId, element, setAttributes } from "./dom";
import type { View } from "./scene";

const ENDINGS: Record<Outcome, (points: number) => string> = {
  rolled: () => "",
  bust: (points) => (points ? `lost ${points}` : "bust"),
  held: (points) => (points ? `+${points}` : "passed"),
  won: (points) => `+${points} won`,
};

export function createHistory(player: number): View {
  const list = byId(`history--${player}`);
  let drawn: readonly Turn[] = [];

  return ({ turns, names }) => {
    setAttributes(list, { "aria-label": `${names[player]}: turns` });
    const own = turns.filter((turn) => turn.player === player);
    const kept = countUnchanged(drawn, own);
    if (kept === drawn.length && kept === own.length) return;

    for (const stale of [...list.children].slice(kept)) stale.remove();
    list.append(...own.slice(kept).map(turnItem));
    afterDrawing(() => (list.scrollLeft = list.scrollWidth));
    drawn = own;
  };
}

/** Earlier turns stay on the page, so that a move redraws only the turn that it changed. */
function countUnchanged(drawn: readonly Turn[], turns: readonly Turn[]): number {
  const firstChange = turns.findIndex((turn, index) => !isSameTurn(turn, drawn.at(index)));
  return firstChange === -1 ? turns.length : firstChange;
}

function isSameTurn(turn: Turn, other?: Turn): boolean {
  return turn.outcome === other?.outcome && turn.faces.join() === other.faces.join();
}

function turnItem({ faces, points, outcome }: Turn): HTMLElement {
  const ending = element("span", { class: "turn-ending" }, ENDINGS[outcome](points));
  return element("li", { class: `turn turn-${outcome}` }, ...faces.map(smallDie), ending);
}

function smallDie(face: number): HTMLElement {
  const label = String(face);
  return element("span", {
    class: "small-die",
    role: "img",
    "aria-label": label,
    "data-face": label,
  });
}
