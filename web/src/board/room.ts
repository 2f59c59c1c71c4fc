import type { Attachment } from 'svelte/attachments';

/** Tells the board inside an element how much room it has. Safari 15 has no container units to do that. */
export const roomForBoard: Attachment<HTMLElement> = (element) => {
  element.style.contain = 'size';
  const measure = (): void => {
    const { width, height } = element.getBoundingClientRect();
    element.style.setProperty('--board-width', `${width}px`);
    element.style.setProperty('--board-height', `${height}px`);
  };
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  measure();
  return () => observer.disconnect();
};
