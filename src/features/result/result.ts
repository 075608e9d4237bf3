import type { App, Rematch } from "../../kit/app";
import { addStyles } from "../../kit/styles";
import { focusRoll } from "../../views/buttons";
import { element, setContent } from "../../views/dom";
import { addTo } from "../../views/places";
import { startRematch } from "./rematch";
import styles from "./result.scss?inline";

export function start(app: Pick<App, "rematches" | "savedGames" | "scenes" | "table">): void {
  const { table, scenes, rematches } = app;
  const button = element("button", { id: "rematch", class: "btn btn-light" });
  const usual = { label: "Play again", start: () => startRematch(app) };
  const rematch = (): Rematch => rematches.map((of) => of(table.match)).find(Boolean) ?? usual;

  addStyles(styles);
  addTo("resultButtons", button);
  button.addEventListener("click", () => {
    rematch().start();
    focusRoll();
  });
  scenes.subscribe(({ phase }) => phase === "over" && setContent(button, rematch().label));
}
