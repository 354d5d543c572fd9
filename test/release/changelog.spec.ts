import { Changelog } from './changelog';

const CHANGE = { route: 'GET /things', place: 'response.name', detail: 'is gone' };
const ENTRY = '- Things have a title.\n  Upgrade: read `title`.';
const AFFECTS = '  - Affects `GET /things`: `response.name`';

const names = (text: string) => new Changelog('1.0.0', text).names(CHANGE);

it.each([
  ['an entry', `${ENTRY}\n${AFFECTS}`],
  ['a later release', `## 1.1.0\n\n${ENTRY}\n${AFFECTS}\n\n## 1.0.0`],
  ['a list of places', `${ENTRY}\n  - Affects \`GET /things\`: \`status\`, \`response.name\``],
  ['the whole route', `${ENTRY}\n  - Affects \`GET /things\`: \`route\``],
])('takes a change as named by %s', (_, text) => {
  expect(names(text)).toBe(true);
});

it.each([
  ['a mention', `${ENTRY} See \`GET /things\`: \`response.name\``],
  ['an entry without an upgrade step', `- Things have a title.\n${AFFECTS}`],
  ['an empty upgrade step', `- Things have a title. Upgrade:\n${AFFECTS}`],
  ['the step of another entry', `${ENTRY}\n- More.\n${AFFECTS}`],
  ['the release itself', `## 1.0.0 (2026-12-31)\n\n${ENTRY}\n${AFFECTS}`],
  ['another route', `${ENTRY}\n${AFFECTS.replace('GET', 'POST')}`],
  ['a longer place', `${ENTRY}\n${AFFECTS.replace('name', 'names')}`],
  ['the place around it', `${ENTRY}\n${AFFECTS.replace('.name', '')}`],
  ['an example', `\`\`\`\n${ENTRY}\n${AFFECTS}\n\`\`\``],
  ['a comment', `<!--\n${ENTRY}\n${AFFECTS}\n-->`],
])('does not take a change as named by %s', (_, text) => {
  expect(names(text)).toBe(false);
});

it('fails with the very lines that make it pass', () => {
  const changes = [CHANGE, { ...CHANGE, place: 'status' }, { ...CHANGE, route: 'PUT /things' }];
  const failureWith = (text: string) => {
    try {
      return new Changelog('1.0.0', text).assertNames(changes);
    } catch (error) {
      return (error as Error).message;
    }
  };
  const message = failureWith('')!;
  expect(message).toContain('GET /things\n  response.name: is gone');
  expect(failureWith(message.slice(message.indexOf('- <What')))).toBeUndefined();
});
