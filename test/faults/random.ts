import { createHash } from 'node:crypto';

/** Each client has a stream of its own, so its choices do not depend on who ran first. */
export class Random {
  private draws = 0;

  constructor(private readonly seed: string) {}

  /** Both ends are included. */
  between(min: number, max: number) {
    const hash = createHash('sha256').update(`${this.seed}:${this.draws++}`).digest();
    return min + (hash.readUInt32BE() % (max - min + 1));
  }

  pick<T>(items: readonly T[]) {
    return items[this.between(0, items.length - 1)]!;
  }

  shuffle<T>(items: readonly T[]) {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0]!);
  }
}
