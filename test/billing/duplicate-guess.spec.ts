import { CommandBus } from '@nestjs/cqrs';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';
import { ChargeEvents } from '../../libs/billing/src/charging/application/charge-events';
import { ChargeStore } from '../../libs/billing/src/charging/application/charge.store';
import { parseEvents } from '../../libs/billing/src/charging/presentation/parse-events';

const clock = new FakeClock('2026-11-15T12:00:00Z');
const app = useApp({ clock });
let lookUps: jest.SpyInstance;
let owner: string;
let id: string;
let known: ReturnType<typeof click>;

beforeEach(async () => {
  owner = (await app.api.createAdvertiser({ funds: '3' })).id;
  id = (await app.api.createCampaign(owner)).id;
  await app.api.send((known = click(id)));
  clock.advance(1_000);
  lookUps = jest.spyOn(app.nest.get(ChargeStore), 'findExisting');
});
afterEach(async () => {
  lookUps.mockRestore();
  await expectBooksToAgree(app);
});

const RECORDED = { status: 'recorded', billed: '1.00' };
const DUPLICATE = { status: 'duplicate', billed: '1.00' };

describe('the guess that every id is new', () => {
  it('spares the look-up, also for a repeat within the batch', async () => {
    const fresh = click(id);
    expect(await app.api.send(fresh, fresh)).toMatchObject([RECORDED, DUPLICATE]);
    expect(lookUps).not.toHaveBeenCalled();
  });

  it('leaves no trace when it is wrong: the duplicate takes no funds from new events', async () => {
    const results = await app.api.send(known, click(id), click(id));
    expect(results).toMatchObject([DUPLICATE, RECORDED, RECORDED]);
    expect((await app.api.campaign(id)).spend_total).toBe('3.00');
  });

  it('judges a conflict against the stored event, not the first in the batch', async () => {
    const results = await app.api.send({ ...known, quantity: 2 }, known);
    expect(results).toMatchObject([{ reason: 'id_conflict' }, DUPLICATE]);
  });

  it('does not reject a duplicate that would be refused as a new event', async () => {
    await app.api.send(click(id), click(id));
    const events = parseEvents([known], clock.now());
    const results = await app.nest
      .get(CommandBus)
      .execute(new ChargeEvents({ events, refuse: ['out_of_funds'] }));
    expect(results).toMatchObject([{ status: 'duplicate' }]);
  });

  it('is given up for a second after each repeat', async () => {
    const looksUpAfter = async (ms: number, event: object) => {
      clock.advance(ms);
      lookUps.mockClear();
      await app.api.send(event);
      return lookUps.mock.calls.length;
    };
    expect(await looksUpAfter(0, known)).toBe(1);
    expect(await looksUpAfter(999, known)).toBe(1);
    expect(await looksUpAfter(999, click(id))).toBe(1);
    expect(await looksUpAfter(1, click(id))).toBe(0);
  });
});
