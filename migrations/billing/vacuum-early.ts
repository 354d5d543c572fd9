/** An index spares the table only for vacuumed rows, and by default a fifth of all history can wait for that. */
export const VACUUM_EARLY =
  'SET (autovacuum_vacuum_insert_scale_factor = 0.01, autovacuum_vacuum_scale_factor = 0.01)';
