import { prefersReducedMotion } from 'svelte/motion';

/** The length of an animation: none at all for someone who asked for reduced motion. */
export function motion(milliseconds: number): number {
  return prefersReducedMotion.current ? 0 : milliseconds;
}

export function pause(milliseconds: number): Promise<void> {
  return milliseconds > 0 ? new Promise((resolve) => setTimeout(resolve, milliseconds)) : Promise.resolve();
}
