import { ConflictError, type Id } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { SellerStore } from '../../invoicing/application/seller.store';
import { requireSeller, type Seller } from '../../invoicing/domain/seller';
import { domesticChoice } from '../../invoicing/domain/tax-treatment';
import { AccountStore } from '../../ledger/application/account.store';
import { Ledger } from '../../ledger/application/ledger';
import { PreviewTokens } from '../../ledger/application/preview-tokens';
import { assertAsPreviewed } from '../../ledger/domain/preview';
import type { TaxRate } from '../../ledger/domain/tax';
import type { TaxChoice } from '../../ledger/domain/tax-schedule';
import { fillUnchosen, lacksDomesticTreatment } from '../domain/change-tax';
import { accountSettings } from '../../invoicing/domain/account-settings';
import { AccountSettingsWriter } from './account-settings-writer';

interface AppliedRate {
  readonly taxRate: TaxRate;
  readonly advertiserIds: readonly Id[];
  /** Only a dry run has one. */
  readonly previewToken?: string;
}

/**
 * Gives the seller's rate to each account in its country that lacks a tax treatment, with a
 * transaction for each.
 */
export class ApplySellerRate extends Command<AppliedRate> {
  constructor(readonly input: { readonly dryRun: boolean; readonly previewToken?: string }) {
    super();
  }
}

@CommandHandler(ApplySellerRate)
export class ApplySellerRateHandler implements ICommandHandler<ApplySellerRate> {
  constructor(
    private readonly ledger: Ledger,
    private readonly accounts: AccountStore,
    private readonly sellers: SellerStore,
    private readonly settings: AccountSettingsWriter,
    private readonly tokens: PreviewTokens,
  ) {}

  async execute({ input }: ApplySellerRate): Promise<AppliedRate> {
    const seller = requireSeller(await this.sellers.find());
    const choice = domesticChoice(seller, seller.country);
    if (!choice) throw new ConflictError('seller_rate_not_set', 'Give the seller a tax rate first');
    const advertiserIds = (await this.accounts.listIn(seller.country))
      .filter(({ state }) => lacksDomesticTreatment(state, seller))
      .map(({ id }) => id);
    const applied = { taxRate: choice.taxRate, advertiserIds };
    const previewToken = this.tokens.of(applied);
    assertAsPreviewed(input.previewToken, previewToken);
    if (input.dryRun) return { ...applied, previewToken };
    for (const advertiserId of advertiserIds) await this.apply({ advertiserId, choice, seller });
    return applied;
  }

  @Transactional({ idempotent: true })
  private async apply(input: {
    advertiserId: Id;
    choice: TaxChoice;
    seller: Seller;
  }): Promise<void> {
    const { advertiserId, choice, seller } = input;
    const { account, context } = await this.ledger.lock(advertiserId);
    const buyer = await this.accounts.getBuyer(advertiserId);
    // The account was listed before it was locked.
    if (buyer.country !== seller.country || !lacksDomesticTreatment(account.state, seller)) return;
    const before = accountSettings({ account, buyer, seller });
    account.setTax(fillUnchosen(account.state, choice));
    const changed = { ...buyer, version: buyer.version + 1 };
    await this.settings.save({ account, buyer: changed, seller }, before, context.now);
  }
}
