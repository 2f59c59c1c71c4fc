import { backend } from '../api';
import type { LabFindings, LabJob } from '../api/wire';

/** One run of the lab at a time. The last report stays until a new one is ready. */
export class Experiment {
  findings = $state.raw<LabFindings>();
  /** The text of the rules that the findings are about. */
  tested = $state<string>();
  problem = $state.raw<unknown>();
  /** From 0 to 1. */
  done = $state(0);
  #mends = $state(false);
  #running = $state.raw<AbortController>();

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  get isMending(): boolean {
    return this.isRunning && this.#mends;
  }

  async run(job: LabJob, rules: string): Promise<void> {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    [this.done, this.problem, this.#mends] = [0, undefined, job.mend === true];
    try {
      const findings = await backend.job('lab', job, { signal, onProgress: (done) => (this.done = done) });
      if (!signal.aborted) [this.findings, this.tested] = [findings, rules];
    } catch (error) {
      if (!signal.aborted) this.problem = error;
    }
    if (!signal.aborted) this.#running = undefined;
  }

  stop(): void {
    this.#running?.abort();
    this.#running = undefined;
  }
}
