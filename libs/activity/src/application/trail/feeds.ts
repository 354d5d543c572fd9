import { BillingPort } from '@adtill/billing';
import { CatalogPort } from '@adtill/catalog';
import { IdentityPort } from '@adtill/identity';
import { OutboxFeed } from '@adtill/kernel';
import { Inject, Injectable } from '@nestjs/common';
import type { Source } from '../../domain/entry';

@Injectable()
export class Feeds implements Record<Source, OutboxFeed> {
  constructor(
    @Inject(IdentityPort) readonly identity: OutboxFeed,
    @Inject(CatalogPort) readonly catalog: OutboxFeed,
    @Inject(BillingPort) readonly billing: OutboxFeed,
    readonly activity: OutboxFeed,
  ) {}
}
