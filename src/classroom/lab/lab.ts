// The lab: three experiments that share a set-up, a switch for the exact answer, and exports.

import { formatNumber } from "../../i18n/format";
import { byId, onClicks, setAttributes, setContent } from "../../lib/dom";
import { once } from "../../lib/once";
import { LAB_TALLIES, LAB_TOURNAMENT } from "../../storage/lab-runs";
import {
  isExperimentName,
  LAB_SETUP,
  type ExperimentName,
  type LabSetup,
} from "../../storage/lab-setup";
import type { StoredData } from "../../storage/stored-data";
import type { StoredValue } from "../../storage/stored-value";
import { allowsMotion } from "../../views/appearance";
import { translateMarkup } from "../../views/language";
import { LateModule } from "../../views/late-loading";
import { DiceRuns } from "./dice-runs";
import { IS_A_ONE_DUE } from "./is-a-one-due";
import barMarkup from "./lab-bar.html?raw";
import { putEntriesBack, shareSetup, takeLink } from "./lab-links";
import markup from "./lab.html?raw";
import { Notebook, type DiceExperiment } from "./notebook";
import { tournamentRows } from "./ranking";
import "./styles/lab.scss";
import { Tournament } from "./tournament";
import { StopForm } from "./views/stop-form";
import { drawTournament } from "./views/tournament";
import { TurnTray } from "./views/turn-tray";
import { whenToStop } from "./when-to-stop";

const RUN_SIZES = [1, 10, 1000, 100_000];
const FILE_NAMES = { lab: "pig-when-to-stop", due: "pig-is-a-1-due", tournament: "pig-tournament" };

const csv = new LateModule(() => import("../csv"));

/** Opens the experiment that the address names, or that a link in the address holds. */
export function openLab(data: StoredData, show: (experiment: ExperimentName) => void): void {
  addLab(data).followAddress(show);
}

const addLab = once((data: StoredData) => {
  byId("unsaved").insertAdjacentHTML("beforebegin", barMarkup);
  byId("score-sheet").insertAdjacentHTML("beforebegin", markup);
  translateMarkup(byId("experiments"));
  translateMarkup(byId("lab-room"));
  return new Lab(data);
});

class Lab {
  private setup: LabSetup;
  private open: ExperimentName = "lab";
  private readonly showExact = byId<HTMLInputElement>("show-exact");
  private readonly runs: DiceRuns;
  private readonly stored: StoredValue<LabSetup>;
  private readonly tournament: Tournament;
  private readonly stopForm = new StopForm(
    () => this.setup,
    (changes) => this.use(changes),
  );

  constructor({ storedValue, settings }: StoredData) {
    const draw = (): void => this.draw();
    const tray = new TurnTray(() => allowsMotion(settings.current()));
    this.stored = storedValue(LAB_SETUP);
    this.setup = this.stored.read();
    this.runs = new DiceRuns(new Notebook(storedValue(LAB_TALLIES)), tray, draw);
    this.tournament = new Tournament(
      storedValue(LAB_TOURNAMENT),
      (changes) => this.save(changes),
      draw,
    );
    setContent(byId("run--100000"), formatNumber(100_000));
    for (const turns of RUN_SIZES) onClicks({ [`run--${turns}`]: () => this.play(turns) });
    this.showExact.addEventListener("change", () => this.draw());
    onClicks({
      "start-again": () => this.runs.startAgain(this.diceExperiment()),
      "put-entries-back": () => putEntriesBack(this.setup, (changes) => this.use(changes)),
      "lab-csv": () => this.download(),
      "lab-link": () => shareSetup(this.open, this.setup),
      "lab-print": () => print(),
    });
  }

  followAddress(show: (experiment: ExperimentName) => void): void {
    const name = location.hash.slice(1);
    this.open = isExperimentName(name)
      ? name
      : takeLink(location.hash, this.setup, (changes) => this.use(changes));
    history.replaceState(null, "", `#${this.open}`);
    for (const tab of byId("experiments").querySelectorAll("a")) {
      setAttributes(tab, { "aria-current": tab.hash === location.hash && "page" });
    }
    // The class votes before it sees an answer.
    this.showExact.checked = false;
    show(this.open);
    this.fillAndDraw();
  }

  /** Saves only the changed fields, since another tab may have changed the others. */
  private save(changes: Partial<LabSetup>): void {
    this.setup = { ...this.setup, ...changes };
    this.stored.write({ ...this.stored.read(), ...changes });
  }

  private use(changes: Partial<LabSetup>): void {
    this.save(changes);
    this.fillAndDraw();
  }

  private fillAndDraw(): void {
    (this.open === "tournament" ? this.tournament : this.stopForm).fill(this.setup);
    byId("put-entries-back").hidden = !this.setup.replacedEntries?.length;
    this.draw();
  }

  private draw(): void {
    const showsExact = this.showExact.checked;
    setAttributes(byId("lab-room"), { "data-shows-exact": showsExact });
    if (this.open === "tournament") drawTournament(this.tournament.report, showsExact);
    else this.runs.draw(this.diceExperiment(), showsExact);
  }

  private diceExperiment(): DiceExperiment {
    return this.open === "due" ? IS_A_ONE_DUE : whenToStop(this.setup);
  }

  private play(turns: number): void {
    if (this.stopForm.check()) void this.runs.play(this.diceExperiment(), turns);
    else this.stopForm.focus();
  }

  private download(): void {
    const name = FILE_NAMES[this.open];
    const showsExact = this.showExact.checked;
    const rows =
      this.open === "tournament"
        ? tournamentRows(this.tournament.report, showsExact)
        : this.runs.rows(this.diceExperiment(), showsExact);
    void csv.use(({ downloadCsv }) => downloadCsv(name, rows));
  }
}
