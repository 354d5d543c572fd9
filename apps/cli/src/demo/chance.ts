import { required } from '@adtill/kernel';

export function around(middle: number, spread: number): number {
  return middle * (1 + spread * (2 * Math.random() - 1));
}

export function pick<Choice>(choices: readonly Choice[]): Choice {
  return required(choices[Math.floor(Math.random() * choices.length)], 'a choice');
}
