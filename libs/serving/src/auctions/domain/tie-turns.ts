const MAX_TIES = 20_000;

/** Counts for each tie apart, because one count for all could fall into step with the traffic. */
export class TieTurns {
  private readonly turns = new Map<string, number>();
  private seen = 0;

  next(tie: string): number {
    if (this.turns.size >= MAX_TIES) this.turns.clear();
    // A new tie starts anywhere, so that ties which come up only once favour nobody.
    const turn = this.turns.get(tie) ?? this.seen++;
    this.turns.set(tie, turn + 1);
    return turn;
  }
}
