// Decides when to solve: each rule set and target once, and only while the answer is wanted.

import { isSameConfig, type GameConfig } from "../house-rules";
import type { Solution } from "./turn";

export interface SolveEvents {
  onProgress(fraction: number): void;
  onSolved(solution: Solution): void;
  onFailed(): void;
}

/** Starts a solve, and returns a function that stops it. */
type StartSolve = (config: GameConfig, events: SolveEvents) => () => void;

/** How far a solve has got. With no field set, it has just begun or is not wanted. */
export interface SolveState {
  readonly solution?: Solution;
  readonly progress?: number;
  readonly hasFailed?: boolean;
}

/** One part of the page that needs answers. */
interface Client {
  /** Asks for a solution. Null withdraws the request. */
  want(config: GameConfig | null): void;
  state(): SolveState;
  retry(): void;
}

interface Demand {
  config: GameConfig | null;
  readonly onChange: () => void;
}

interface Job {
  readonly config: GameConfig;
  state: SolveState;
  stop?: () => void;
}

/** How many solutions are kept: enough for the board, a dialog and the game before. */
const MOST_KEPT = 4;

export class Solutions {
  private solved: Solution[] = [];
  private job?: Job;
  private readonly demands: Demand[] = [];

  constructor(private readonly startSolve: StartSolve) {}

  connect(onChange: () => void): Client {
    const demand: Demand = { config: null, onChange };
    this.demands.push(demand);
    return {
      want: (config) => {
        demand.config = config;
        this.schedule();
      },
      state: () => this.stateOf(demand.config),
      retry: () => {
        if (this.job?.state.hasFailed) this.job = undefined;
        this.reschedule();
      },
    };
  }

  private stateOf(config: GameConfig | null): SolveState {
    if (config === null) return {};
    const solution = this.solutionFor(config);
    return solution ? { solution } : (this.job?.state ?? {});
  }

  /** Finds a stored solution. In classic Pig, a solution also serves every smaller target. */
  private solutionFor({ ruleSet, target }: GameConfig): Solution | undefined {
    return this.solved.find(
      (each) =>
        each.ruleSet === ruleSet &&
        (ruleSet === "pig" ? each.size >= target : each.size === target),
    );
  }

  /** Works on the smallest target still wanted, since that answer comes soonest. */
  private schedule(): void {
    const unmet = this.demands.flatMap(({ config }) =>
      config && !this.solutionFor(config) ? config : [],
    );
    const next = unmet.sort((a, b) => a.target - b.target).at(0);
    if (next && this.job && isSameConfig(next, this.job.config)) return;
    this.job?.stop?.();
    this.job = undefined;
    if (next) this.start(next);
  }

  private start(config: GameConfig): void {
    const job: Job = { config, state: {} };
    const update = (state: SolveState): void => {
      if (job !== this.job) return;
      if (state.hasFailed) job.stop?.();
      job.state = state;
      if (state.solution) this.solved = [state.solution, ...this.solved].slice(0, MOST_KEPT);
      this.reschedule();
    };

    this.job = job;
    try {
      job.stop = this.startSolve(config, {
        onProgress: (progress) => update({ progress }),
        onSolved: (solution) => update({ solution }),
        onFailed: () => update({ hasFailed: true }),
      });
    } catch {
      job.state = { hasFailed: true };
    }
  }

  private reschedule(): void {
    this.schedule();
    for (const demand of this.demands) if (demand.config !== null) demand.onChange();
  }
}
