import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Long work of a migration. It starts again after an interruption, and must skip what is done. */
export interface MigrationStep {
  /** For the log, such as "moving events". */
  readonly what: string;
  /** Does a little, in a transaction of its own. Gives the share that is done; 1 ends the step. */
  advance(runner: QueryRunner): Promise<number>;
}

/** The steps come first, and then `up`, in the transaction that records the migration. */
export interface Migration extends MigrationInterface {
  readonly steps?: readonly MigrationStep[];
}
