import type { App } from "../../kit/app";
import { seatOf } from "../../lineup";
import { seatingOf } from "../../replay";
import { byId, element, setAttributes, setContent } from "../../views/dom";

/** The big button after a win. A special game may have its own idea of what that does. */
export function addRematch({ table, scenes, ways }: App): void {
  const button = element("button", { id: "rematch", class: "btn btn-light" });

  /** The same players, and the next seat starts. */
  function playAgain(): void {
    table.lineup.set(table.match.players.map(seatOf));
    table.begin(table.nextGame(seatingOf(table.game).starter + 1));
  }

  function rematch(): { readonly label: string; start(): void } {
    const special = ways.map((way) => way.rematchFor(table.match)).find(Boolean);
    return special ?? { label: "Rematch", start: playAgain };
  }

  byId("offer").prepend(button);
  button.addEventListener("click", () => {
    rematch().start();
    byId("roll").focus();
  });
  scenes.subscribe(({ phase }) => {
    setAttributes(button, { hidden: phase !== "over" });
    setContent(button, rematch().label);
  });
}
