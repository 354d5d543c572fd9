import { NO_METER } from '../telemetry/meter';
import { outboxTables } from './outbox.table';
import { outboxProvider } from './pg-outbox';

it('reads the lag once for each scrape', async () => {
  const query = jest.fn().mockResolvedValue([{ subscriber: 'trail', entry: null }]);
  const gauges: (() => unknown)[] = [];
  const meter = { ...NO_METER, gauge: (_: unknown, read: () => unknown) => gauges.push(read) };
  const { useFactory } = outboxProvider(outboxTables('catalog')) as any;
  useFactory({ query }, null, { now: () => new Date() }, meter);
  for (const scrapes of [1, 2]) {
    expect(await Promise.all(gauges.map((read) => read()))).toEqual([
      [{ value: 0, labels: { context: 'catalog' } }],
      [{ value: 0, labels: { context: 'catalog', subscriber: 'trail' } }],
    ]);
    expect(query).toHaveBeenCalledTimes(scrapes);
  }
});
