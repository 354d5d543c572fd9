import { ForwardMigration } from '../forward-migration';

/** pg-boss's rows held nothing but the ids and times of deliveries. */
export class RemoveQueue1798761600006 extends ForwardMigration {
  protected readonly statements = `
    DROP TABLE job, archive, schedule, subscription, queue, version;
    DROP FUNCTION create_queue, delete_queue;
    DROP TYPE job_state;
  `;
}
