import { entryOf, required, type Id } from '@adtill/kernel';

/** Gives ids the small numbers by which records name them. */
export class Numbering {
  private readonly ids: Id[] = [];
  private readonly numbers = new Map<Id, number>();

  get size(): number {
    return this.ids.length;
  }

  numberOf(id: Id): number {
    return entryOf(this.numbers, id, () => this.ids.push(id) - 1);
  }

  idOf(number: number): Id {
    return required(this.ids[number], 'a numbered id');
  }
}
