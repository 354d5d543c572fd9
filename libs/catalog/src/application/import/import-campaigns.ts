import {
  assertInCurrency,
  Clock,
  ConflictError,
  indexBy,
  InvalidError,
  parseFields,
  type Caller,
  type Id,
  type StatedCurrency,
} from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Advertiser } from '../../domain/advertiser';
import {
  ACTION_TO,
  changeCampaign,
  TRANSITIONS,
  wrongStatus,
  type Campaign,
  type CampaignChanges,
  type Status,
  type Transition,
} from '../../domain/campaign';
import { AdvertiserStore } from '../advertisers/advertiser.store';
import { BillingSync } from '../billing-sync';
import { CampaignStore } from '../campaigns/campaign.store';
import { ChangeCampaign } from '../campaigns/change-campaign';
import { ChangeCampaignStatus } from '../campaigns/change-campaign-status';
import { CreateCampaign } from '../campaigns/create-campaign';
import { neededToCreate, type RowOutcome, type RowResult } from './row-results';

export interface ImportedCampaign extends CampaignChanges {
  readonly externalId: string;
  readonly advertiserExternalId: string | undefined;
  readonly status: Status | undefined;
  /** What the row's amounts are in, where the file says so. */
  readonly currency: string | undefined;
  /** The signs beside its amounts, and in the names of their columns. */
  readonly statedCurrencies?: readonly StatedCurrency[];
}

interface ImportCampaignsInput {
  /** Each with an external id of its own. */
  readonly rows: readonly ImportedCampaign[];
  readonly caller: Caller;
  readonly dryRun: boolean;
}

/** Creates or updates by external id, in one transaction with a savepoint for each row. */
export class ImportCampaigns extends Command<RowResult[]> {
  constructor(readonly input: ImportCampaignsInput) {
    super();
  }
}

@CommandHandler(ImportCampaigns)
export class ImportCampaignsHandler implements ICommandHandler<ImportCampaigns> {
  constructor(
    private readonly advertisers: AdvertiserStore,
    private readonly campaigns: CampaignStore,
    private readonly billing: BillingSync,
    private readonly commands: CommandBus,
    private readonly clock: Clock,
  ) {}

  @Transactional({ idempotent: true })
  async execute({ input }: ImportCampaigns): Promise<RowResult[]> {
    const { rows } = input;
    // All of catalog's locks come before any of billing's.
    const named = await this.advertisers.holdAll(
      rows.flatMap(({ advertiserId }) => advertiserId ?? []),
      rows.flatMap(({ advertiserExternalId }) => advertiserExternalId ?? []),
    );
    const byId = indexBy<Id | undefined, Advertiser>(named, ({ id }) => id);
    const byExternalId = indexBy(named, ({ settings }) => settings.externalId);
    const locked = await this.campaigns.lockByExternalId(rows.map(({ externalId }) => externalId));
    const known = indexBy(
      await this.billing.reconcileAll(locked),
      ({ settings }) => settings.externalId,
    );
    return this.billing.runBatch(
      rows.map((row) => {
        const present = known.get(row.externalId);
        const advertiser =
          row.advertiserExternalId === undefined
            ? byId.get(row.advertiserId)
            : byExternalId.get(row.advertiserExternalId);
        return {
          advertiserId: present?.advertiserId ?? advertiser?.id ?? null,
          run: () => this.importRow(row, { advertiser, present }, input),
        };
      }),
    );
  }

  @Transactional()
  private importRow(
    row: ImportedCampaign,
    { advertiser, present }: { advertiser?: Advertiser; present?: Campaign },
    input: ImportCampaignsInput,
  ): Promise<RowOutcome> {
    assertFits(row, advertiser, present);
    return present ? this.update(present, row, input) : this.create(advertiser, row, input);
  }

  private async create(
    advertiser: Advertiser | undefined,
    row: ImportedCampaign,
    { caller, dryRun }: ImportCampaignsInput,
  ): Promise<RowOutcome> {
    const { advertiser: advertiserId, ...needed } = parseFields({
      advertiser: neededToCreate(advertiser?.id),
      name: neededToCreate(row.name),
      pricingModel: neededToCreate(row.pricingModel),
      rate: neededToCreate(row.rate),
    });
    const draft = {
      ...needed,
      advertiserId,
      externalId: row.externalId,
      budgetTotal: row.budgetTotal ?? null,
      budgetDaily: row.budgetDaily ?? null,
      startsOn: row.startsOn ?? null,
      endsOn: row.endsOn ?? null,
      pacing: row.pacing ?? null,
      landingUrl: row.landingUrl ?? null,
      purchaseOrder: row.purchaseOrder ?? null,
      allItems: row.allItems,
    };
    const { campaign } = await this.commands.execute(
      new CreateCampaign({ ...draft, caller, isPartOfDryRun: dryRun }),
    );
    await this.changeStatus(campaign, row.status, caller);
    return 'created';
  }

  private async update(
    present: Campaign,
    changes: ImportedCampaign,
    { caller }: ImportCampaignsInput,
  ): Promise<RowOutcome> {
    // Asked first, so that a row which changes nothing takes no lock in billing.
    const differs = changeCampaign(present, changes, this.clock.now()) !== present;
    assertCanReach(present.status, changes.status);
    if (differs) {
      const { id } = present;
      await this.commands.execute(new ChangeCampaign({ id, changes, expected: null, caller }));
    }
    const moved = await this.changeStatus(present, changes.status, caller);
    return differs || moved ? 'updated' : 'unchanged';
  }

  /** Says whether the status had to change. */
  private async changeStatus(
    campaign: Campaign,
    to: Status | undefined,
    caller: Caller,
  ): Promise<boolean> {
    if (to === undefined || to === campaign.status) return false;
    await this.commands.execute(
      new ChangeCampaignStatus({ id: campaign.id, action: ACTION_TO[to], caller }),
    );
    return true;
  }
}

/** A row is refused before its first write, so that billing never hears of half of it. */
function assertCanReach(present: Status, to: Status = present): void {
  const transition: Transition = TRANSITIONS[ACTION_TO[to]];
  if (to !== present && !transition.from.includes(present)) throw wrongStatus(present, transition);
}

/** The advertiser that a row names must exist, and agree with the row and with its campaign. */
function assertFits(row: ImportedCampaign, advertiser?: Advertiser, present?: Campaign): void {
  const field = row.advertiserExternalId === undefined ? 'advertiser_id' : 'advertiser_external_id';
  if (!advertiser && (row.advertiserExternalId ?? row.advertiserId) !== undefined) {
    throw new ConflictError('unknown_advertiser', `${field} names no advertiser`);
  }
  if (advertiser && (row.advertiserId ?? advertiser.id) !== advertiser.id) {
    throw InvalidError.field(field, 'and advertiser_id name different advertisers');
  }
  if (advertiser && present && present.advertiserId !== advertiser.id) {
    throw InvalidError.field('external_id', 'belongs to a campaign of another advertiser');
  }
  const currency = (present ?? advertiser)?.currency;
  if (currency !== undefined && (row.currency ?? currency) !== currency) {
    throw InvalidError.field('currency', `must be the advertiser's, ${currency}`);
  }
  if (currency !== undefined) assertInCurrency(row.statedCurrencies, currency, 'the advertiser');
}
