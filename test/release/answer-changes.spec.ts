import { answerChanges, ANY_TEXT } from './answer-changes';

function placesOf(was: object, is: object) {
  const answer = (parts: object) => ({ status: 200, headers: {}, body: null, ...parts });
  const question = { method: 'GET', path: '/things', as: 'admin' };
  const exchange = { route: 'GET /things', question, answer: answer(was) };
  return answerChanges(exchange, answer(is)).map(({ place }) => place);
}

it.each([
  ['a new field', { data: [{ a: 1 }] }, { data: [{ a: 1, b: 2 }], more: true }, []],
  ['another random text', { id: ANY_TEXT }, { id: 'b' }, []],
  ['a random text that is gone', { id: ANY_TEXT }, { id: null }, ['response.id']],
  ['another spelling', { data: [{ a: '1.00' }] }, { data: [{ a: '1.0' }] }, ['response.data[].a']],
  ['another type', { a: '1' }, { a: 1 }, ['response.a']],
  ['a null that is gone', { a: null }, {}, ['response.a']],
  ['another order', ['a', 'b'], ['b', 'a'], ['response[]', 'response[]']],
  ['one more item', { data: [] }, { data: [1] }, ['response.data.length']],
  [
    'a change in a shorter list',
    [{ id: 'a' }, { id: 'b', n: 1 }],
    [{ id: 'b', n: 2 }],
    ['response.length', 'response[].n'],
  ],
])('judges %s', (_, was, is, places) => {
  expect(placesOf({ body: was }, { body: is })).toEqual(places);
});

it('compares the status first, and headers too', () => {
  expect(placesOf({ body: { a: 1 } }, { status: 404, body: {} })).toEqual(['status']);
  expect(placesOf({ headers: { location: '/a' } }, { headers: { location: '/b' } })).toEqual([
    'response-header.location',
  ]);
});
