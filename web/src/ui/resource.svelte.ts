/**
 * A value that takes time to load, and is loaded again whenever the state that it reads changes. The one before stays
 * in sight meanwhile, so that nothing flickers. Make it while a component starts.
 */
export class Resource<T> {
  value = $state.raw<T>();
  problem = $state.raw<unknown>();
  isPending = $state(true);
  #attempt = $state(0);

  /** A `delay` in milliseconds lets someone finish typing. */
  constructor(ask: () => () => Promise<T>, delay = 0) {
    $effect(() => {
      void this.#attempt;
      const request = ask();
      let isWanted = true;
      const settle = (value: T | undefined, problem: unknown): void => {
        if (isWanted) [this.value, this.problem, this.isPending] = [value, problem, false];
      };
      const send = (): void =>
        void request().then(
          (value) => settle(value, undefined),
          (error) => settle(undefined, error),
        );
      const timer = setTimeout(send, delay);
      this.isPending = true;
      return () => {
        isWanted = false;
        clearTimeout(timer);
      };
    });
  }

  readonly retry = (): void => void this.#attempt++;
}
