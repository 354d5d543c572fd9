import { ForwardMigration } from '../forward-migration';

export class AddPaymentChannels1798761600080 extends ForwardMigration {
  protected readonly statements = `
    ALTER TABLE postings
      ADD card_clearing numeric NOT NULL DEFAULT 0,
      ADD netting_clearing numeric NOT NULL DEFAULT 0;
    ALTER TABLE postings ALTER card_clearing DROP DEFAULT, ALTER netting_clearing DROP DEFAULT;

    ALTER TABLE movements ADD channel text, ADD payment_id uuid, DISABLE TRIGGER append_only;
    UPDATE movements SET channel = 'bank' WHERE kind IN ('payment', 'void', 'refund');
    ALTER TABLE movements ENABLE TRIGGER append_only;
    CREATE INDEX payments_by_date ON movements (date) WHERE kind = 'payment';

    ALTER TABLE buyers ADD payment_reference text;
    UPDATE buyers SET payment_reference = (
      SELECT concat('RF', to_char(98 - (digits * 1000000 + 271500) % 97, 'FM00'), digits)
      FROM (SELECT 100000000000 + ('x' || right(advertiser_id::text, 12))::bit(48)::bigint % 900000000000 AS digits) d);
    ALTER TABLE buyers ALTER payment_reference SET NOT NULL;
    CREATE INDEX buyers_by_payment_reference ON buyers (payment_reference);

    CREATE INDEX invoices_by_search_key ON invoices (regexp_replace(number, '[^1-9]', '', 'g'));
  `;
}
