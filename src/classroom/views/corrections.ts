// Puts one pupil right, later in the round, and leaves everyone else as they are.

import { t } from "../../i18n/classroom";
import { button, byId, setAttributes, setContent } from "../../lib/dom";
import { numberNamesakes } from "../../lib/text";
import { showQuestion, withdrawNotice } from "../../views/notice";
import { countGoodThrows, currentRound, maySit, mayStand, runningTotal } from "../class-game";
import type { ClassScene } from "../class-pacing";
import type { ClassTable } from "../class-table";

export class Corrections {
  private scene?: ClassScene;
  private question = "";
  private isChoosingPupil = false;

  constructor(private readonly table: ClassTable) {
    byId("put-right").addEventListener("click", () => this.choosePupil(!this.isChoosingPupil));
  }

  /** Follows the game. Any change withdraws an open question. */
  draw(scene: ClassScene): void {
    const { phase, game, record } = scene;
    this.scene = scene;
    withdrawNotice(this.question);
    this.choosePupil(false);
    const isPossible = phase !== "rolling" && countGoodThrows(currentRound(game)) > 0;
    setAttributes(byId("put-right"), { hidden: record.names.length === 0, disabled: !isPossible });
  }

  /** A tap sits or stands a pupil if it still can, and otherwise asks what happened. */
  tap(pupil: number): void {
    if (!this.scene || this.scene.phase === "rolling") return;
    const { game } = this.scene;
    const isInTime = maySit(game, pupil) || mayStand(game, pupil);
    if (isInTime && !this.isChoosingPupil) this.table.toggleSitting(pupil);
    else if (countGoodThrows(currentRound(game)) > 0) this.ask(this.scene, pupil);
  }

  private choosePupil(isChoosing: boolean): void {
    this.isChoosingPupil = isChoosing;
    setAttributes(byId("put-right"), { "aria-pressed": String(isChoosing) });
    setContent(byId("put-right"), isChoosing ? t("tap-the-pupil") : t("put-right"));
  }

  private ask({ game, record }: ClassScene, pupil: number): void {
    const round = currentRound(game);
    const counts = Array.from({ length: countGoodThrows(round) }, (_, index) => index + 1);
    const answers = [...counts, null].map((after) =>
      button(
        () => this.table.correctSitting(pupil, after),
        after === null ? t("didnt-sit") : t("sat-at", { total: runningTotal(round, after) }),
      ),
    );
    withdrawNotice(this.question);
    this.choosePupil(false);
    this.question = t("when-did-name-sit", { name: numberNamesakes(record.names)[pupil] });
    showQuestion(this.question, [
      ...answers,
      button(() => withdrawNotice(this.question), t("cancel")),
    ]);
  }
}
