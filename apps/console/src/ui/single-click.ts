import type { MouseEvent } from 'react';

/** Ignores the second click of a double click, which would undo a toggle or hit what has taken the button's place. */
export function singleClick(act?: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail > 1) event.preventDefault();
    else act?.();
  };
}
