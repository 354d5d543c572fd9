import { ANY_TEXT } from '../answer-changes';
import { Build } from '../build';
import { ask, type Answer, type Question } from '../exchange';
import type { Site } from '../releases';
import type { Surroundings } from '../surroundings';
import type { Business } from './business';
import { whileServing } from './held-server';
import type { Installation } from './installations';
import { UPGRADE } from './times';

/** Ids, tokens and links are at least this long, and amounts and dates are not. */
const RANDOM_TEXT_LENGTH = 32;

interface Run {
  surroundings: Surroundings;
  /** The origin that the questions name, and that the answers are given with. */
  receiver: string;
  /** Otherwise jobs run only before the first question. */
  runsJobsAfterWrites: boolean;
}

/** Starts the release again, and asks it what a later build will be asked. */
export function answer(
  checkout: string,
  { settings, sites }: Installation,
  questions: Map<Business, Question[]>,
  { surroundings, receiver, runsJobsAfterWrites }: Run,
) {
  const swap = (value: unknown, from: string, to: string) =>
    JSON.parse(JSON.stringify(value).replaceAll(from, to));
  const {
    receiverOrigin,
    receiver: { received },
    stripe,
  } = surroundings;
  received.length = 0;
  stripe.time = UPGRADE;
  const build = new Build(checkout, UPGRADE, surroundings.settingsFor(settings));
  return whileServing(build, [], async ({ url, runJobs }) => {
    const sent = received.map(({ headers, body }) => ({
      id: headers['webhook-id'],
      body: JSON.parse(body),
    }));
    const results = new Map<Business, { answers: Answer[]; messages: Site['messages'] }>();
    for (const site of sites) {
      const answers = [];
      for (const question of questions.get(site)!) {
        answers.push(await ask(url, site.callers, swap(question, receiver, receiverOrigin)));
        if (runsJobsAfterWrites && question.method !== 'GET') await runJobs();
      }
      const { webhook, prepaid } = site.made;
      results.set(site, {
        answers: swap(answers, receiverOrigin, receiver),
        messages: sent.filter(
          ({ body: { data } }) => data.id === webhook.id || data.advertiser_id === prepaid.id,
        ),
      });
    }
    return results;
  });
}

/** Joins two answers to one question. It throws if they differ in more than random texts. */
export function withoutRandom(one: any, other: any, at: string): any {
  if (JSON.stringify(one) === JSON.stringify(other)) return one;
  const isLong = (text: unknown) => typeof text === 'string' && text.length >= RANDOM_TEXT_LENGTH;
  // A key's hint is a few characters of it.
  if ((isLong(one) && isLong(other)) || at.endsWith(' hint')) return ANY_TEXT;
  if (!one || !other || typeof one !== 'object' || one.length !== other.length)
    throw new Error(`${at} was ${JSON.stringify(one)} and then ${JSON.stringify(other)}`);
  const fields = Object.keys(one).map((key) => [
    key,
    withoutRandom(one[key], other[key], `${at} ${key}`),
  ]);
  return Array.isArray(one) ? fields.map(([, value]) => value) : Object.fromEntries(fields);
}
