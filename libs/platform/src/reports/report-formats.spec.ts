import 'reflect-metadata';
import { parse } from 'papaparse';
import { Field } from '../http/field';
import { reportColumnsOf } from './report';
import { formatReport, type ReportFormat } from './report-formats';

class Line {
  @Field('text', { nullable: true }) name!: string | null;
  @Field('amount') amount!: string;
}

async function format(as: ReportFormat, ...batches: Line[][]) {
  const rows = (async function* () {
    yield* batches;
  })();
  let text = '';
  for await (const chunk of formatReport({ columns: reportColumnsOf(Line), rows }, as, {
    maxLagMs: 7,
  }))
    text += chunk;
  return text;
}

const named = (name: string | null, amount = '-1.50') => ({ name, amount });

it('joins batches into one document', async () => {
  const batches = [[named('Müller, "A"')], [], [named(null, '2')], []];
  expect(JSON.parse(await format('json', ...batches))).toEqual({
    data: batches.flat(),
    max_lag_ms: 7,
  });
  expect(await format('csv', ...batches)).toBe(
    '\ufeffname,amount\r\n"Müller, ""A""",-1.50\r\n,2\r\n',
  );
});

it.each([
  ['json', '{"data":[],"max_lag_ms":7}\n'],
  ['csv', '\ufeffname,amount\r\n'],
  ['table', 'No rows.\n'],
] as const)('writes an empty report as %s', async (as, text) => {
  expect(await format(as, [])).toBe(text);
});

it.each(['=cmd()', '+1+1', '-1+1', '@SUM(A1)', '\t=1', ' =1', '=1\n+1', '-1\n=1', '＝1'])(
  'keeps %j from being a formula',
  async (name) => {
    const { data } = parse(await format('csv', [named(name)]), { newline: '\r\n' });
    expect(data[1]).toEqual([`'${name}`, '-1.50']);
  },
);

it('aligns a table, and spells out control characters', async () => {
  const rows = [named('広告', '1935'), named('\x1b[2J\n\u202e'), named(null)];
  expect((await format('table', rows)).split('\n')).toEqual([
    'name                   amount',
    '広告                     1935',
    '\\u001b[2J\\u000a\\u202e   -1.50',
    '-                       -1.50',
    '',
  ]);
});
