import { nanos } from '@test/charging-model';
import { EVENTS } from '@test/stored';
import { cardPayer } from './card-payer';
import { closer } from './closer';
import { reverser } from './reverser';
import { shopper } from './shopper';
import type { ClientKind, World } from './traffic';
import { visitor } from './visitor';

const outcomeOf = ({ billed, absorbed, reason }: any) =>
  billed === null ? `rejected as ${reason}` : `${nanos(billed)} ${nanos(absorbed)} ${reason}`;

/** Sends new events mixed with old ones, and now and then the same request twice at once. */
function adServer({ campaigns, sql }: World): ClientKind {
  const sent: object[] = [];
  const answers = new Map<string, { outcomes: Set<string>; timesRecorded: number }>();
  return {
    copies: 6,
    async act(call, random) {
      const events = Array.from({ length: random.pick([1, 1, 5, 30]) }, () => {
        const [age, isRepeat] = [random.between(1, 200), random.between(1, 4) === 1];
        const event = {
          id: `event-${sent.length}`,
          campaign_id: random.pick(campaigns),
          kind: 'click',
          price: `0.${random.between(10, 99)}`,
        };
        if (isRepeat && age <= sent.length) return sent.at(-age);
        sent.push(event);
        return event;
      });
      const send = async () => {
        for (const result of (await call('POST', '/events', { events })).body.results) {
          const known = answers.get(result.id) ?? { outcomes: new Set(), timesRecorded: 0 };
          known.outcomes.add(outcomeOf(result));
          if (result.status === 'recorded') known.timesRecorded++;
          answers.set(result.id, known);
        }
      };
      await Promise.all(random.between(1, 5) === 1 ? [send(), send()] : [send()]);
    },
    async check() {
      const rows = await sql(
        `SELECT id, billed, absorbed, reason FROM ${EVENTS} WHERE id LIKE 'event-%'`,
      );
      const stored = new Map(rows.map((row) => [row.id, outcomeOf(row)]));
      const wrong = [...answers]
        .map(([id, known]) => ({ id, stored: stored.get(id), ...known }))
        .filter(
          ({ stored, outcomes, timesRecorded }) =>
            timesRecorded > 1 || outcomes.size > 1 || !outcomes.has(stored!),
        );
      expect(wrong.slice(0, 5)).toEqual([]);
      expect([answers.size, rows.length]).toEqual([sent.length, sent.length]);
    },
  };
}

/** Pays in too little, so that funds keep running out. */
function payer({ advertisers, sql }: World): ClientKind {
  const answered: string[] = [];
  let count = 0;
  return {
    copies: 2,
    async act(call, random) {
      const [advertiser, amount] = [random.pick(advertisers), `${random.between(1, 3)}`];
      const reference = `transfer-${count++}`;
      const path = `/advertisers/${advertiser}/payments`;
      const { body } = await call('POST', path, { amount, reference }, [200, 201]);
      answered.push(`${body.id} ${reference} ${nanos(amount)}`);
    },
    async check() {
      const rows = await sql(
        `SELECT * FROM billing.movements WHERE kind = 'payment' AND reference LIKE 'transfer-%'`,
      );
      const stored = rows.map(({ id, reference, amount }) => `${id} ${reference} ${nanos(amount)}`);
      expect(stored.sort()).toEqual(answered.sort());
    },
  };
}

/** Moves budgets, up or down, to just above what is spent. */
function budgeter({ campaigns, sql }: World): ClientKind {
  const budgets = new Map<string, bigint>();
  return {
    copies: 1,
    async act(call, random) {
      const id = random.pick(campaigns);
      const { spend_total } = (await call('GET', `/campaigns/${id}`)).body;
      const budget_total = `${Math.ceil(Number(spend_total)) + random.between(1, 15)}`;
      const { status } = await call('PATCH', `/campaigns/${id}`, { budget_total }, [200, 409]);
      if (status === 200) budgets.set(id, nanos(budget_total));
    },
    async check() {
      const rows = await sql('SELECT id, budget_total FROM catalog.campaigns');
      const changed = rows.filter(({ id }) => budgets.has(id));
      expect(new Map(changed.map((row) => [row.id, nanos(row.budget_total)]))).toEqual(budgets);
    },
  };
}

/** Keeps one campaign paused at a time. */
function pauser({ campaigns, sql }: World): ClientKind {
  let paused: string | undefined;
  return {
    copies: 1,
    async act(call, random) {
      // A repeat gets a 409 if the first attempt was saved.
      if (paused) await call('POST', `/campaigns/${paused}/resume`, undefined, [200, 409]);
      paused = random.pick(campaigns);
      await call('POST', `/campaigns/${paused}/pause`, undefined, [200, 409]);
    },
    async check() {
      const rows = await sql(`SELECT id FROM catalog.campaigns WHERE status = 'paused'`);
      expect(rows).toEqual([{ id: paused }]);
    },
  };
}

/** A kind that is listed here takes part in the traffic, and gets a test for its `check`. */
export const CLIENTS = {
  events: adServer,
  payments: payer,
  budgets: budgeter,
  pauses: pauser,
  invoices: closer,
  'reversals of several steps': reverser,
  'link clicks': visitor,
  purchases: shopper,
  'card payments': cardPayer,
};
