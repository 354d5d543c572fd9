import { ForwardMigration } from '../forward-migration';

export class AddSuspension1798761600001 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE advertisers ADD suspension_reason text, ADD suspended_at timestamptz;
    ALTER TABLE campaigns ADD suspension_reason text, ADD suspended_at timestamptz;

    -- A repeated Idempotency-Key gets its stored answer, which must have the new fields too.
    UPDATE idempotency_keys SET answer = replace(
      replace(answer::text, '"version":', '"suspension":null,"version":'),
      '"delivery":', '"advertiser_suspension":null,"delivery":')::json;
  `;
}
