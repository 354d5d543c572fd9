import { addMonths, ConflictError, type Month } from '@adtill/kernel';

export function periodArchived(lastMonth: Month): ConflictError {
  return new ConflictError(
    'archived',
    `This campaign’s events through ${lastMonth} have been archived to files; ask from ${addMonths(lastMonth, 1)}-01 on`,
  );
}
