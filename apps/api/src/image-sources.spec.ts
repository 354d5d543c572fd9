import { setTimeout as sleep } from 'node:timers/promises';
import { imageSources } from './image-sources';

it('does not keep the console from loading while catalog fails or hangs', async () => {
  const listImageOrigins = jest
    .fn()
    .mockRejectedValueOnce(new Error('away'))
    .mockResolvedValueOnce(['https://img.test'])
    .mockReturnValue(new Promise(() => {}));
  const sources = imageSources({ listImageOrigins } as any);
  expect(await sources()).toEqual([]);
  expect(await sources()).toEqual(['https://img.test']);
  await sleep(1_100);
  expect(await sources()).toEqual(['https://img.test']);
  expect(listImageOrigins).toHaveBeenCalledTimes(3);
});
