// The lab: three experiments that share one set-up, one switch for the exact answer, and the ways to take them away.

import { addStyles } from "../../kit/styles";
import { byId, setAttributes } from "../../views/dom";
import { saveCsv } from "../on-demand";
import { slotFor } from "../stored";
import { DiceRuns } from "./dice-runs";
import { IS_A_ONE_DUE } from "./is-a-one-due";
import barMarkup from "./lab-bar.html?raw";
import { shareSetup, takeLink } from "./lab-links";
import { isExperimentName, LAB_SETUP, type ExperimentName, type LabSetup } from "./lab-setup";
import markup from "./lab.html?raw";
import type { DiceExperiment } from "./notebook";
import { tournamentRows } from "./ranking";
import styles from "./styles/lab.scss?inline";
import { Tournament } from "./tournament";
import { StopForm } from "./views/stop-form";
import { drawTournament } from "./views/tournament";
import { whenToStop } from "./when-to-stop";

const RUN_SIZES = [1, 10, 1000, 100_000];
const FILE_NAMES = { lab: "pig-when-to-stop", due: "pig-is-a-1-due", tournament: "pig-tournament" };

addStyles(styles);
byId("not-saving").insertAdjacentHTML("beforebegin", barMarkup);
byId("score-sheet").insertAdjacentHTML("beforebegin", markup);

const slot = slotFor(LAB_SETUP);
let setup = slot.read();
let open: ExperimentName = "lab";

const showExact = byId<HTMLInputElement>("show-exact");
const runs = new DiceRuns(draw);
const tournament = new Tournament(save, draw);
const stopForm = new StopForm(() => setup, use);

/** Opens the experiment that the address names, or the one that a link in it holds. */
export function openLab(show: (experiment: ExperimentName) => void): void {
  const name = location.hash.slice(1);
  open = isExperimentName(name) ? name : takeLink(location.hash, setup, use);
  history.replaceState(null, "", `#${open}`);
  for (const tab of byId("experiments").querySelectorAll("a"))
    setAttributes(tab, { "aria-current": tab.hash === location.hash && "page" });
  show(open);
  fillAndDraw();
}

/** Only the changes go over what is stored, which another tab may have changed too. */
function save(changes: Partial<LabSetup>): void {
  setup = { ...setup, ...changes };
  slot.write({ ...slot.read(), ...changes });
}

function use(changes: Partial<LabSetup>): void {
  save(changes);
  fillAndDraw();
}

function fillAndDraw(): void {
  if (open === "tournament") tournament.fill(setup);
  else stopForm.fill(setup);
  draw();
}

function draw(): void {
  setAttributes(byId("lab-room"), { "data-shows-exact": showExact.checked });
  if (open === "tournament") drawTournament(tournament.report, showExact.checked);
  else runs.draw(diceExperiment(), showExact.checked);
}

function diceExperiment(): DiceExperiment {
  return open === "due" ? IS_A_ONE_DUE : whenToStop(setup);
}

function play(turns: number): void {
  if (stopForm.check()) void runs.play(diceExperiment(), turns);
  else stopForm.focus();
}

function download(): void {
  const rows =
    open === "tournament"
      ? tournamentRows(tournament.report, showExact.checked)
      : runs.rows(diceExperiment(), showExact.checked);
  saveCsv(FILE_NAMES[open], rows);
}

for (const turns of RUN_SIZES) byId(`run--${turns}`).addEventListener("click", () => play(turns));
showExact.addEventListener("change", draw);
byId("start-again").addEventListener("click", () => runs.startAgain());
byId("lab-csv").addEventListener("click", download);
byId("lab-link").addEventListener("click", () => shareSetup(open, setup));
byId("lab-print").addEventListener("click", () => print());
