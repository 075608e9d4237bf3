import { byId, element, setAttributes } from "../lib/dom";
import type { Outcome, Turn } from "../match/replay";
import { smallDie } from "./die";
import { connectScrolling } from "./history-scrolling";
import type { View } from "./scene";

/** No real game has so many turns, and drawing the thousands that a link can bring would freeze the page. */
const MOST_SHOWN = 1000;

const ENDINGS: Record<Outcome, (points: number) => string> = {
  rolled: () => "",
  bust: (points) => `lost ${points}`,
  held: (points) => `+${points}`,
  won: () => "won!",
};

export function createHistory(player: number): View {
  const list = byId(`history--${player}`);
  const frame = list.parentElement as HTMLElement;
  const showNewest = connectScrolling(frame);
  let drawn: readonly Turn[] = [];

  return ({ turns, labels }) => {
    setAttributes(frame, { "aria-label": `${labels[player]}: turns`, "data-name": labels[player] });
    const own = turns.filter((turn) => turn.player === player).slice(-MOST_SHOWN);
    const kept = countUnchanged(drawn, own);
    if (kept === drawn.length && kept === own.length) return;

    for (const stale of [...list.children].slice(kept)) stale.remove();
    list.append(...own.slice(kept).map(turnItem));
    showNewest();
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
  const ending = ENDINGS[outcome](points);
  return element("li", { class: `turn turn-${outcome}` }, ...faces.map(smallDie), ending);
}
