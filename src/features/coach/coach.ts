import { configOf } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import { byId } from "../../lib/dom";
import { once } from "../../lib/once";
import { calculateOdds, isClassicDuel } from "../../strategy/odds";
import { dialogButton } from "../../views/dialog";
import { connectSolver } from "../../views/solver";
import type { Context } from "../context";
import { adviseAfterMove, adviseBeforeMove } from "./advice";
import "./coach.scss";
import { createPanel, type Coaching } from "./panel";

export const startCoach = once(
  (context: Context, onMap: () => void) =>
    new Coach(context, createPanel(dialogButton("map", t("map"), onMap))),
);

/** Draws the coach's advice at each change of the board or the settings. */
class Coach {
  private readonly askSolver = connectSolver(byId("solver"), () => this.draw());

  constructor(
    private readonly context: Context,
    private readonly drawPanel: (coaching: Coaching | null) => void,
  ) {
    const { table, scenes, data } = context;
    const markAsHelped = (): void => {
      if (this.isOn()) table.markAsHelped();
    };
    for (const source of [table, data.settings]) source.subscribe(markAsHelped);
    markAsHelped();
    data.settings.subscribe(() => this.draw());
    scenes.subscribe(({ cue }) => {
      if (cue !== "tumble") this.draw();
    });
  }

  private isOn(): boolean {
    return this.context.data.settings.current().coach && this.context.table.mode.allowsHelp;
  }

  private draw(): void {
    const scene = this.context.scenes.current();
    const { game } = scene;
    const solution = this.askSolver(this.isOn() ? configOf(game) : null);
    if (!this.isOn()) return this.drawPanel(null);
    if (!solution) return this.drawPanel({ game, advice: { words: [t("the-coach-is-thinking")] } });

    const { coachWaits } = this.context.data.settings.current();
    const { chances, options } = calculateOdds(solution, game);
    const advice = coachWaits ? adviseAfterMove(solution, scene) : adviseBeforeMove(scene, options);
    const hasMap = !coachWaits && isClassicDuel(game);
    // Advice for the next player waits until the tray is theirs.
    const isEarly = !coachWaits && scene.endedTurn !== undefined;
    this.drawPanel({ game, chances, advice, hasMap, isEarly });
  }
}
