import { createDatabase } from '@test/postgres';
import { DataSource } from 'typeorm';

it('gives each caller an empty database of its own', async () => {
  const databases = await Promise.all([createDatabase(), createDatabase()]);
  for (const { url, drop } of databases) {
    const source = await new DataSource({ type: 'postgres', url }).initialize();
    await source.query('CREATE TABLE mine AS SELECT 1 AS n');
    expect(await source.query('SELECT n FROM mine')).toEqual([{ n: 1 }]);
    await source.destroy();
    await drop();
  }
});

it('runs specs outside UTC', () => {
  expect(new Date('2026-01-01T00:00:00Z').getDate()).toBe(31);
});
