import { useApp } from '@test/app';
import type { QueryRunner } from 'typeorm';
import { ExtendStoredAnswers1798761600004 } from '../../migrations/catalog/1798761600004-extend-stored-answers';

const app = useApp();

const campaign = (
  pricing_model: string,
  rate: string,
  total: string | null,
  daily: string | null,
) => ({
  name: 'Says "pricing_model":"cpm","spend_total":',
  pricing_model,
  rate,
  budget_total: total,
  budget_daily: daily,
  spend_total: '0.00',
});

it('adds the budgets’ levels to the answers that an earlier release stored', async () => {
  const campaigns = [
    campaign('cpc', '5.00', '5.00', '4.99'),
    campaign('cpm', '50.00', null, '0.05'),
    campaign('cpm', '50.00', '0.04', null),
  ];
  const error = { detail: 'jsonb refuses \0 and \ud800' };
  const answers = [[...campaigns, error], campaigns[0], { name: 'Acme' }, null];
  await app.sql('CREATE TABLE idempotency_keys (n serial, answer json)');
  for (const answer of answers)
    await app.sql('INSERT INTO idempotency_keys (answer) VALUES ($1)', [
      answer && JSON.stringify(answer),
    ]);

  await new ExtendStoredAnswers1798761600004().up(app.pool as unknown as QueryRunner);

  const levelled = [
    ['ample', 'spent'],
    ['ample', 'ample'],
    ['spent', 'ample'],
  ].map(([budget_total_level, budget_daily_level], n) => ({
    ...campaigns[n],
    budget_total_level,
    budget_daily_level,
  }));
  const rows = await app.sql('SELECT answer FROM idempotency_keys ORDER BY n');
  expect(rows.map(({ answer }) => answer)).toEqual([
    [...levelled, error],
    levelled[0],
    { name: 'Acme' },
    null,
  ]);
});
