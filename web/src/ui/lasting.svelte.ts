/** Whether a value has been truthy, and the same, for so many milliseconds. Call it while a component starts. */
export function lasting(read: () => unknown, milliseconds: number): () => boolean {
  const value = $derived(read());
  let hasLasted = $state(false);
  $effect(() => {
    if (!value) return;
    const timer = setTimeout(() => (hasLasted = true), milliseconds);
    return () => {
      clearTimeout(timer);
      hasLasted = false;
    };
  });
  return () => hasLasted;
}
