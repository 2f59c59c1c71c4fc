import { awaited } from '../api/waiting';

/** Something that a button does: once at a time, keeping what went wrong. */
export class AsyncAction {
  isBusy = $state(false);
  problem = $state.raw<unknown>();

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.isBusy) return;
    [this.isBusy, this.problem] = [true, undefined];
    try {
      await awaited(work());
    } catch (error) {
      this.problem = error;
    } finally {
      this.isBusy = false;
    }
  }
}
