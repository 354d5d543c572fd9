import { RequestGroup } from './request-group';

it('lets full groups go at once, and the rest after the turn of the event loop', async () => {
  const group = new RequestGroup();
  const gone: number[] = [];
  const joined = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((each) =>
    group.join().then(() => gone.push(each)),
  );
  await joined[7];
  expect(gone).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  await Promise.all(joined);
  expect(gone).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});
