import { get } from 'node:http';
import type { Pool } from 'pg';
import { ADMIN_KEY } from './api-client';
import { until } from './waiting';

const BLOCKED = `
  SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;

/** Sends a GET below /api/v1, and gives the function that hangs up on it. */
export function beginGet(url: string, path: string, key = ADMIN_KEY) {
  const headers = { authorization: `Bearer ${key}` };
  const request = get(`${url}/api/v1${path}`, { headers, agent: false }).on('error', () => {});
  request.on('response', (response) => response.on('error', () => {}).resume());
  return () => void request.destroy();
}

/** Waits until exactly `count` statements in this database wait for a lock. */
export function untilBlocked(pool: Pool, count: number) {
  return until(async () => (await pool.query(BLOCKED)).rowCount === count);
}

/** Waits for one blocked statement. Unlike a lock's timeout, a cancel closes its connection. */
export async function blockedBackend(pool: Pool) {
  await untilBlocked(pool, 1);
  const [{ pid }] = (await pool.query(BLOCKED)).rows;
  const backend = `SELECT FROM pg_stat_activity WHERE pid = ${pid}`;
  return { untilClosed: () => until(async () => (await pool.query(backend)).rowCount === 0) };
}

/** Longer than a test may run, so that only a cancel can end a blocked statement in time. */
export const PATIENT = { lockTimeoutMs: 600_000, statementTimeoutMs: 600_000 };
