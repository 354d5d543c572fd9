import { ForwardMigration } from '../forward-migration';
import { ADD_SUBSCRIPTIONS } from '../outbox';

export class AddBillingSubscriptions1798761600002 extends ForwardMigration {
  protected readonly statements = `
    ${ADD_SUBSCRIPTIONS}

    INSERT INTO subscriptions VALUES ('webhooks', '{campaign.budget_low, campaign.budget_spent,
      funds.low, funds.spent, payment.received, invoice.issued, invoice.overdue, credit_note.issued}');
    INSERT INTO outbox (subscriber, id, entry)
    SELECT s.subscriber, id, entry FROM outbox, subscriptions s WHERE entry::json ->> 'action' = ANY(actions);
  `;
}
