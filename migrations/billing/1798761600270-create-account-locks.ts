import { ForwardMigration } from '../forward-migration';

export class CreateAccountLocks1798761600270 extends ForwardMigration {
  protected readonly statements = 'CREATE TABLE account_locks (advertiser_id uuid PRIMARY KEY)';
}
