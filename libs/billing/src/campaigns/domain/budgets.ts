import { required, type Money } from '@adtill/kernel';

/** Null is no budget, and so higher than any amount. */
export interface Budgets {
  readonly budgetTotal: Money | null;
  readonly budgetDaily: Money | null;
}

/** The higher of each kind. */
export function higherBudgets(a: Budgets, b: Budgets): Budgets {
  return {
    budgetTotal: higher(a.budgetTotal, b.budgetTotal),
    budgetDaily: higher(a.budgetDaily, b.budgetDaily),
  };
}

function higher(a: Money | null, b: Money | null): Money | null {
  if (a === null || b === null) return null;
  return a > b ? a : b;
}

/**
 * Gives the highest budgets in any range of a list in constant time, because each event of a batch
 * may ask about another range. It is a sparse table: row n has the highest of each 2^n neighbours.
 */
export class BudgetRanges {
  private readonly rows: (readonly Budgets[])[];

  constructor(list: readonly Budgets[]) {
    this.rows = [list];
    for (let row = list, width = 1; width < row.length; width *= 2) {
      const below = row;
      row = below.slice(width).map((later, at) => higherBudgets(below[at] ?? later, later));
      this.rows.push(row);
    }
  }

  /** Both ends count. */
  highest(first: number, last: number): Budgets {
    const power = 31 - Math.clz32(last - first + 1);
    const from = (at: number): Budgets => required(this.rows[power]?.[at], 'a range in the list');
    return higherBudgets(from(first), from(last + 1 - 2 ** power));
  }
}
