import { idOf } from './pages';

/**
 * SQL that fills the audit trail from the table `past`, which stays until the transaction ends. The last month
 * is the same however many there are, and three of its rows are `rare`.
 */
export const pastTrail = (now: string, months: number, rowsAMonth: number) => `
  CREATE TEMP TABLE past ON COMMIT DROP AS
  SELECT age, ${idOf('1000000 - age')} AS id, ${idOf('1 + age % 5')} AS owner, age IN (5, 505, 1005) AS rare,
    timestamptz '${now}' - age * interval '30 days' / ${rowsAMonth - 1} AS at
  FROM generate_series(${months * rowsAMonth}, 1, -1) age;

  INSERT INTO activity.entries (id, source, occurred_at, actor, action, subject_type, subject_id, subject_name, advertiser_id, after)
  SELECT id, 'catalog', at, CASE WHEN rare THEN 'cli' ELSE 'timer' END, type || '.changed', type,
    CASE WHEN rare THEN 'rare' ELSE (age % 20)::text END, 'A name', owner, json_build_object('name', repeat('x', 200))
  FROM past, LATERAL (SELECT CASE WHEN rare THEN 'floor' WHEN age % 5 = 1 THEN 'payment' ELSE 'campaign' END) subject (type)`;
