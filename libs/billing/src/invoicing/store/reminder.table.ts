import { Table } from '@adtill/platform';

interface RemindersRow {
  /** Always true, so that there is one row at most. */
  id: boolean;
  announced_through: Date;
}

export const reminders = new Table<RemindersRow>('billing', 'reminders', {
  columns: {
    id: { type: 'boolean', primary: true },
    announced_through: { type: 'timestamptz' },
  },
  checks: [{ name: 'reminders_is_one', expression: 'id' }],
});
