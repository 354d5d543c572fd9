import type { Id } from '@adtill/kernel';
import {
  checkRoomForWebhook,
  createWebhook,
  pauseEnd,
  reviseWebhook,
  WEBHOOK_EVENTS,
  webhookValues,
} from './webhook';

const NOW = new Date('2026-11-10T12:00:00Z');
const LATER = new Date('2026-11-10T13:00:00Z');
const url = 'https://example.com/hooks/token?key=token';
const create = (draft = {}) => createWebhook('w' as Id, { url, ...draft }, 'secret', NOW);

it('starts enabled, with every event', () => {
  expect(create()).toMatchObject({ enabled: true, events: WEBHOOK_EVENTS, pausedUntil: null });
});

it('keeps each chosen event once, in a fixed order', () => {
  const { events } = create({ events: ['invoice.issued', 'funds.low', 'invoice.issued'] });
  expect(events).toEqual(['funds.low', 'invoice.issued']);
});

it.each([
  [{ url: 'ftp://example.com' }, 'url must be an http or https address'],
  [{ url: 'https://ada:secret@example.com' }, 'url must not hold a user name or password'],
  [{ events: [] }, 'events must name at least one event'],
  [{ events: ['user.invited'] }, 'events must be one of'],
])('refuses %j', (draft, problem) => {
  expect(() => create(draft)).toThrow(problem);
});

describe('a pause', () => {
  const paused = { ...create(), pausedUntil: LATER };

  it('is over at its end', () => {
    expect([pauseEnd(paused, NOW), pauseEnd(paused, LATER)]).toEqual([LATER, null]);
  });

  it('ends with a new address, or with enabling, but not with other edits', () => {
    expect(reviseWebhook(paused, { url: 'https://example.org' }).pausedUntil).toBeNull();
    expect(reviseWebhook({ ...paused, enabled: false }, { enabled: true }).pausedUntil).toBeNull();
    expect(reviseWebhook(paused, { url, enabled: true, description: 'CRM' }).pausedUntil).toBe(
      LATER,
    );
  });
});

it('remembers why it was disabled until it is enabled', () => {
  const gone = { ...create(), enabled: false, disabledReason: 'gone' as const };
  expect(reviseWebhook(gone, { description: 'CRM' }).disabledReason).toBe('gone');
  expect(reviseWebhook(gone, { enabled: true }).disabledReason).toBeNull();
});

it('shows the audit trail neither its secret nor a token in its address', () => {
  const shown = JSON.stringify(webhookValues(create()));
  expect(shown).toContain('https://example.com');
  expect(shown).not.toMatch(/token|secret/);
});

it('allows twenty webhooks', () => {
  expect(() => checkRoomForWebhook(19)).not.toThrow();
  expect(() => checkRoomForWebhook(20)).toThrow('at most 20');
});
