// Decides when to solve: each target once, and only for as long as someone wants the answer.

import type { Solution } from "./turn";

export interface SolveEvents {
  onProgress(fraction: number): void;
  onSolved(solution: Solution): void;
  onFailed(): void;
}

/** Starts a solve, and returns a function that stops it. */
type StartSolve = (target: number, events: SolveEvents) => () => void;

/** How far an answer has got. With no field set, it is on its way or not wanted. */
export interface SolveState {
  readonly solution?: Solution;
  readonly progress?: number;
  readonly hasFailed?: boolean;
}

/** One part of the page that needs answers. */
interface Client {
  /** Null withdraws the demand. */
  want(target: number | null): void;
  state(): SolveState;
  retry(): void;
}

interface Demand {
  target: number | null;
  readonly onChange: () => void;
}

interface Job {
  readonly target: number;
  state: SolveState;
  stop?: () => void;
}

export class Solutions {
  /** The largest so far, which serves every smaller target. */
  private solution?: Solution;
  private job?: Job;
  private readonly demands: Demand[] = [];

  constructor(private readonly startSolve: StartSolve) {}

  connect(onChange: () => void): Client {
    const demand: Demand = { target: null, onChange };
    this.demands.push(demand);
    return {
      want: (target) => {
        demand.target = target;
        this.schedule();
      },
      state: () => this.stateOf(demand.target),
      retry: () => {
        if (this.job?.state.hasFailed) this.job = undefined;
        this.reschedule();
      },
    };
  }

  private stateOf(target: number | null): SolveState {
    if (target === null) return {};
    return this.covers(target) ? { solution: this.solution } : (this.job?.state ?? {});
  }

  private covers(target: number): boolean {
    return target <= (this.solution?.size ?? 0);
  }

  /** Works on the smallest target still wanted, since that answer comes soonest. */
  private schedule(): void {
    const unmet = this.demands.flatMap(({ target }) =>
      target && !this.covers(target) ? target : [],
    );
    const target = unmet.length > 0 ? Math.min(...unmet) : undefined;
    if (target === this.job?.target) return;
    this.job?.stop?.();
    this.job = undefined;
    if (target) this.start(target);
  }

  private start(target: number): void {
    const job: Job = { target, state: {} };
    const update = (state: SolveState): void => {
      if (job !== this.job) return;
      if (state.hasFailed) job.stop?.();
      job.state = state;
      this.solution = state.solution ?? this.solution;
      this.reschedule();
    };

    this.job = job;
    try {
      job.stop = this.startSolve(target, {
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
    for (const demand of this.demands) if (demand.target !== null) demand.onChange();
  }
}
