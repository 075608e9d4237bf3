// The daily result in the tray.

import { CLASSIC_CONFIG } from "../../house-rules";
import { t } from "../../i18n/dialogs";
import { buttonWith, byId, element, setAttributes, setContent, showIn } from "../../lib/dom";
import type { Match } from "../../match/match";
import { areCallsDone } from "../../storage/day";
import type { Solution } from "../../strategy/turn";
import { dialogButton } from "../../views/dialog";
import { connectWaitingSolver } from "../../views/solver";
import type { Context } from "../context";
import type { DailyProgress } from "./progress";
import "./report.scss";
import { composeResult, type Result } from "./result";
import { perfectPlayLine, resultParts } from "./result-view";
import { shareDay } from "./share-day";

interface Report {
  readonly result: Result;
  readonly streak: number;
  readonly hasCallsLeft: boolean;
}

interface ReportHandlers {
  onShare(): void;
  onHome(): void;
}

export function reportEachResult(
  { table, scenes }: Context,
  progress: DailyProgress,
  onHome: () => void,
): void {
  const whenSolved = connectWaitingSolver(byId("solver"));
  const date = (): string => table.match.daily?.date ?? "";
  const drawReport = createReport({
    onShare: () => whenSolved(CLASSIC_CONFIG, (solution) => shareDay(solution, progress, date())),
    onHome,
  });
  let reported: Match | null = null;

  function draw(won: Match | null): void {
    reported = won;
    if (!won) drawReport(null);
    whenSolved(won && CLASSIC_CONFIG, (solution) =>
      drawReport(won && composeReport(solution, progress, won)),
    );
  }

  scenes.subscribe(({ phase }) => {
    const won = table.match.daily && phase === "over" ? table.wonMatch : null;
    if (won !== reported) draw(won);
  });
  // The calls may have been answered in the dialog that has closed.
  document.addEventListener("close", () => draw(reported), { capture: true });
}

function composeReport(solution: Solution, progress: DailyProgress, won: Match): Report {
  return {
    result: composeResult(solution, progress, won.daily?.date ?? "", won),
    streak: progress.streaks().current,
    hasCallsLeft: !areCallsDone(progress.days.on(progress.today().date)),
  };
}

/** Returns the function that draws a report or, given null, takes the report off the board. */
function createReport({ onShare, onHome }: ReportHandlers): (report: Report | null) => void {
  const parts = element("div");
  const home = dialogButton("to-daily-home", "", onHome);
  const panel = element(
    "div",
    { class: "report", role: "group", "aria-label": t("daily-result"), tabindex: "0" },
    parts,
    home,
  );
  const share = buttonWith({ id: "challenge", class: "btn btn-light" }, onShare);

  return (report) => {
    showIn(byId("result"), panel, report !== null);
    showIn(byId("result-buttons"), share, report !== null, "afterbegin");
    if (!report) return parts.replaceChildren();
    const { result, streak, hasCallsLeft } = report;
    setAttributes(panel, { "data-challenge": result.friend !== undefined });
    setContent(share, result.isScored ? t("share") : t("share-the-day"));
    const perfect = result.friend ? "" : perfectPlayLine(result.perfect);
    parts.replaceChildren(...resultParts(result, { id: "accuracy" }), perfect);
    const next = hasCallsLeft ? t("five-calls") : t("calendar");
    setContent(home, t("streak-and-next", { streak, next }));
  };
}
