import { toDecimal } from '@adtill/kernel';
import { Allow, Operation } from '@adtill/platform';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApplySellerRate } from '../application/apply-seller-rate';
import { AppliedRateResponse, ApplySellerRateRequest } from './seller-rate.dto';

@Controller('api/v1/seller')
export class SellerRateController {
  constructor(private readonly commands: CommandBus) {}

  @Post('apply-tax-rate')
  @Allow(['finance'])
  @Operation('Give the seller’s rate to the accounts in its country that lack a tax treatment', {
    gives: AppliedRateResponse,
    refuses: [409],
  })
  async apply(@Body() body: ApplySellerRateRequest): Promise<AppliedRateResponse> {
    const dryRun = body.dry_run ?? false;
    const { taxRate, advertiserIds, previewToken } = await this.commands.execute(
      new ApplySellerRate({ dryRun, previewToken: body.preview_token }),
    );
    return {
      dry_run: dryRun,
      tax_rate: toDecimal(taxRate),
      advertiser_ids: [...advertiserIds],
      preview_token: previewToken,
    };
  }
}
