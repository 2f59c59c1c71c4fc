import { backend } from '../api';
import { isFinished } from '../api/sitters';
import type { Hint, Review } from '../api/wire';
import { isContest } from '../stage/abilities';
import type { Stage } from '../stage/stage.svelte';

/** A slip that costs this much is marked `??` in the list of moves. */
const BLUNDER = 0.3;

/** The advice asked for at one table. Make it while a component starts. */
export class Coach {
  readonly stage: Stage;
  /** What has been asked for in the present position; it is being worked on until it or `problem` is set. */
  asked = $state<'hint' | 'review'>();
  hint = $state.raw<Hint>();
  review = $state.raw<Review>();
  problem = $state.raw<unknown>();
  /** The share of the review that is done. */
  done = $state(0);
  #request: AbortController | undefined;

  constructor(stage: Stage) {
    this.stage = stage;
    const position = $derived(`${stage.view.ply}/${stage.view.takebacks}/${stage.view.result === null}`);
    $effect(() => {
      void position;
      return () => {
        this.dismiss();
        this.review = undefined;
      };
    });
  }

  /** What can be asked for. A patience has its solver, and people who play each other online get no hints. */
  get offer(): 'hint' | 'review' | undefined {
    const { view, outline, sitting } = this.stage;
    if (outline.patience) return undefined;
    if (view.result) return view.ply > 0 && (isFinished(view) || !isContest(view)) ? 'review' : undefined;
    return sitting.seats.length > 0 && !isContest(view) ? 'hint' : undefined;
  }

  askForHint(): Promise<void> {
    const { stage } = this;
    return this.#ask('hint', async (signal) => {
      const { ply, hint } = await backend.job('hint', {}, { table: stage.sitting.id, signal });
      if (signal.aborted || ply !== stage.view.ply) return;
      this.hint = hint;
      stage.suggest(hint.move, ply);
      if (!stage.view.helped) await stage.act({ do: 'helped' });
    });
  }

  askForReview(): Promise<void> {
    const { stage } = this;
    const onProgress = (done: number): void => void (this.done = done);
    return this.#ask('review', async (signal) => {
      const review = this.review ?? (await backend.job('review', {}, { table: stage.sitting.id, signal, onProgress }));
      if (signal.aborted) return;
      this.review = review;
      const marks = review.slips.map(({ ply, offered, left }) => [ply + 1, offered - left >= BLUNDER ? '??' : '?']);
      stage.annotations = Object.fromEntries(marks);
    });
  }

  /** Stops any work and hides the advice. A finished review is kept, in case it is asked for again. */
  dismiss(): void {
    this.#request?.abort();
    if (this.asked) this.stage.suggest(undefined);
    [this.asked, this.hint, this.problem, this.done] = [undefined, undefined, undefined, 0];
  }

  async #ask(what: 'hint' | 'review', work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.dismiss();
    const { signal } = (this.#request = new AbortController());
    this.asked = what;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.problem = error;
    }
  }
}
