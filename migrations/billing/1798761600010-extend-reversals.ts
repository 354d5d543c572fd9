import { ForwardMigration } from '../forward-migration';
import { packed } from './packed-text';

export class ExtendReversals1798761600010 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE unfinished_reversals (
      advertiser_id uuid REFERENCES accounts,
      reference text,
      id uuid NOT NULL,
      reason text NOT NULL,
      selection jsonb NOT NULL,
      author jsonb NOT NULL,
      started_at timestamptz NOT NULL,
      recorded_through timestamptz,
      position_day date,
      position_bucket timestamptz,
      last_step_at timestamptz NOT NULL,
      PRIMARY KEY (advertiser_id, reference)
    );

    CREATE TABLE unfinished_totals (
      LIKE daily_totals,
      reversal_id uuid,
      event_count bigint NOT NULL,
      PRIMARY KEY (advertiser_id, campaign_id, day, billing_month, reversal_id)
    );

    ALTER TABLE reversals
      ALTER event_count TYPE bigint,
      ADD returned numeric,
      ADD last_invoice_counter integer,
      DISABLE TRIGGER append_only;

    UPDATE reversals r
    SET returned = promo + (SELECT coalesce(sum(subtotal), 0) FROM invoices WHERE id = ANY (r.credit_note_ids));
    -- By advertiser, so that the postings come from the index that leaves out the charges.
    UPDATE reversals r SET returned = returned + p.cash
    FROM (SELECT DISTINCT advertiser_id FROM reversals) a, LATERAL (
      SELECT packed_reference, coalesce(sum(revenue), 0) AS cash FROM postings
      WHERE advertiser_id = a.advertiser_id AND other_kind = 'reversal' GROUP BY 1) p
    WHERE r.advertiser_id = a.advertiser_id AND p.packed_reference = ${packed('r.reference')};

    -- Earlier reversals are placed among the invoices by the invoices that they credited, and by their ids' time.
    UPDATE reversals r SET last_invoice_counter = (
      SELECT coalesce(max(counter), 0) FROM invoices i
      WHERE i.advertiser_id = r.advertiser_id AND kind = 'invoice'
        AND (i.id < r.id OR i.id IN (SELECT invoice_id FROM invoices note WHERE note.id = ANY(r.credit_note_ids))));

    -- A hash takes the place of the event ids that they list, as in Sha256EventIdsHasher.
    UPDATE reversals SET selection = jsonb_build_object('eventIdsHash', (
      SELECT encode(sha256(string_agg(convert_to(id, 'UTF8'), decode('00', 'hex') ORDER BY place)), 'hex')
      FROM jsonb_array_elements_text(selection -> 'eventIds') WITH ORDINALITY AS listed (id, place)))
    WHERE selection -> 'eventIds' IS NOT NULL;

    ALTER TABLE reversals ALTER returned SET NOT NULL, ALTER last_invoice_counter SET NOT NULL, ENABLE TRIGGER append_only;
  `;
}
