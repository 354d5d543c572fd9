import { RequestGroup } from './request-group';

it('lets full groups go at once, and the rest after the turn of the event loop', async () => {
  const group = new RequestGroup();
  const gone: number[] = [];
  const joined = [1, 2, 3, 4, 5, 6].map((each) => group.join().then(() => gone.push(each)));
  await joined[3];
  expect(gone).toEqual([1, 2, 3, 4]);
  await Promise.all(joined);
  expect(gone).toEqual([1, 2, 3, 4, 5, 6]);
});
