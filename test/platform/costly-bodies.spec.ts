import { click } from '@test/api-client';
import { useApp } from '@test/app';
import { Browser } from '@test/cookie-client';

const app = useApp();

it('refuses a body of too many values before parsing it', async () => {
  // It is never closed, so parsing it would give another refusal.
  const { status, body } = await new Browser(app.url).post('/session', '['.repeat(2_000_000));
  expect([status, body.detail]).toEqual([400, 'The body must hold at most 30000 JSON values']);
});

it('repeats only the start of a long unknown name', async () => {
  const { body } = await new Browser(app.url).post('/session', { ['k'.repeat(2_000_000)]: 1 });
  expect(body.errors[0]).toEqual({ pointer: `/${'k'.repeat(64)}`, detail: 'is not a known field' });
  expect(JSON.stringify(body).length).toBeLessThan(1_000);
});

it('takes a thousand events with every field', async () => {
  const { id: owner } = await app.api.createAdvertiser({ funds: '1000' });
  const { id } = await app.api.createCampaign(owner);
  const time = new Date().toISOString();
  const text = ',[{"'.repeat(32);
  const fields = { occurred_at: time, served_at: time, item: text, placement: text };
  const events = Array.from({ length: 1_000 }, () =>
    click(id, { ...fields, price: '1', quantity: 1, value: '1' }),
  );
  const results = await app.api.send(...events);
  expect(new Set(results.map(({ status }) => status))).toEqual(new Set(['recorded']));
});
