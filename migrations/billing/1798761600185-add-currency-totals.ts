import { ForwardMigration } from '../forward-migration';

export class AddCurrencyTotals1798761600185 extends ForwardMigration {
  protected readonly statements = `
    CREATE TABLE currency_totals (
      day date,
      currency text,
      part uuid,
      impressions bigint NOT NULL,
      clicks bigint NOT NULL,
      conversions bigint NOT NULL,
      units bigint NOT NULL,
      billed numeric NOT NULL,
      promo numeric NOT NULL,
      reversed numeric NOT NULL,
      absorbed numeric NOT NULL,
      sales numeric NOT NULL,
      reversed_events bigint NOT NULL,
      PRIMARY KEY (day, currency, part)
    );
    INSERT INTO currency_totals
    SELECT day, currency, gen_random_uuid(), sum(impressions), sum(clicks), sum(conversions), sum(units),
      sum(billed), sum(promo), sum(reversed), sum(absorbed), sum(sales), sum(reversed_events)
    FROM daily_totals JOIN campaigns c ON c.id = campaign_id JOIN accounts USING (advertiser_id)
    GROUP BY day, currency;
  `;
}
