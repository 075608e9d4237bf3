// Decides when to solve: each contest once, and only for as long as someone wants the answer.

import { isSameContest, type Contest } from "../house-rules";
import type { Solution } from "./turn";

export interface SolveEvents {
  onProgress(fraction: number): void;
  onSolved(solution: Solution): void;
  onFailed(): void;
}

/** Starts a solve, and returns a function that stops it. */
type StartSolve = (contest: Contest, events: SolveEvents) => () => void;

/** How far an answer has got. With no field set, it is on its way or not wanted. */
export interface SolveState {
  readonly solution?: Solution;
  readonly progress?: number;
  readonly hasFailed?: boolean;
}

/** One part of the page that needs answers. */
interface Client {
  /** Null withdraws the demand. */
  want(contest: Contest | null): void;
  state(): SolveState;
  retry(): void;
}

interface Demand {
  contest: Contest | null;
  readonly onChange: () => void;
}

interface Job {
  readonly contest: Contest;
  state: SolveState;
  stop?: () => void;
}

/** Enough for the board, a dialog and the game before. */
const MOST_KEPT = 4;

export class Solutions {
  private solved: Solution[] = [];
  private job?: Job;
  private readonly demands: Demand[] = [];

  constructor(private readonly startSolve: StartSolve) {}

  connect(onChange: () => void): Client {
    const demand: Demand = { contest: null, onChange };
    this.demands.push(demand);
    return {
      want: (contest) => {
        demand.contest = contest;
        this.schedule();
      },
      state: () => this.stateOf(demand.contest),
      retry: () => {
        if (this.job?.state.hasFailed) this.job = undefined;
        this.reschedule();
      },
    };
  }

  private stateOf(contest: Contest | null): SolveState {
    if (contest === null) return {};
    const solution = this.solutionFor(contest);
    return solution ? { solution } : (this.job?.state ?? {});
  }

  /** In classic Pig a larger solution serves every smaller target. Where a score can be lost, it doesn't. */
  private solutionFor({ ruleSet, target }: Contest): Solution | undefined {
    return this.solved.find(
      (each) =>
        each.ruleSet === ruleSet &&
        (ruleSet === "pig" ? each.size >= target : each.size === target),
    );
  }

  /** Works on the smallest target still wanted, since that answer comes soonest. */
  private schedule(): void {
    const unmet = this.demands.flatMap(({ contest }) =>
      contest && !this.solutionFor(contest) ? contest : [],
    );
    const next = unmet.sort((a, b) => a.target - b.target).at(0);
    if (next && this.job && isSameContest(next, this.job.contest)) return;
    this.job?.stop?.();
    this.job = undefined;
    if (next) this.start(next);
  }

  private start(contest: Contest): void {
    const job: Job = { contest, state: {} };
    const update = (state: SolveState): void => {
      if (job !== this.job) return;
      if (state.hasFailed) job.stop?.();
      job.state = state;
      if (state.solution) this.solved = [state.solution, ...this.solved].slice(0, MOST_KEPT);
      this.reschedule();
    };

    this.job = job;
    try {
      job.stop = this.startSolve(contest, {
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
    for (const demand of this.demands) if (demand.contest !== null) demand.onChange();
  }
}
