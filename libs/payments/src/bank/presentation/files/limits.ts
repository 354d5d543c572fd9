import { InvalidError } from '@adtill/kernel';
import { MAX_STATEMENT_LINES } from '../../domain/statement';

export const MAX_STATEMENT_BYTES = 16 * 1024 * 1024;

export function assertWithinLineLimit(lines: number): void {
  if (lines > MAX_STATEMENT_LINES)
    throw new InvalidError(`has more than ${MAX_STATEMENT_LINES} lines: export fewer days at once`);
}
