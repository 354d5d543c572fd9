import type { ExpectedVersions } from '@adtill/kernel';
import { Allow, IfMatch, Operation, READERS, WithETag } from '@adtill/platform';
import { Body, Controller, Get, Patch, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { GetSeller } from '../application/get-seller';
import { ChangeSeller } from '../application/change-seller';
import { PatchSellerRequest, PutSellerRequest, SellerResponse, showSeller } from './seller.dto';

@Controller('api/v1/seller')
export class SellerController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Allow(READERS)
  @WithETag()
  @Operation('Read how invoices name the operator', { gives: SellerResponse, refuses: [404] })
  async get(): Promise<SellerResponse> {
    return showSeller(await this.queries.execute(new GetSeller()));
  }

  @Put()
  @Allow(['finance'])
  @WithETag()
  @Operation('Set how invoices name the operator', { gives: SellerResponse, refuses: [409] })
  put(
    @Body() body: PutSellerRequest,
    @IfMatch() expected: ExpectedVersions,
  ): Promise<SellerResponse> {
    return this.commands
      .execute(new ChangeSeller({ changes: body.toChanges(), expected }))
      .then(showSeller);
  }

  @Patch()
  @Allow(['finance'])
  @WithETag()
  @Operation('Change some of the seller’s details', { gives: SellerResponse, refuses: [409] })
  patch(
    @Body() body: PatchSellerRequest,
    @IfMatch() expected: ExpectedVersions,
  ): Promise<SellerResponse> {
    return this.commands
      .execute(new ChangeSeller({ changes: body.toChanges(), expected }))
      .then(showSeller);
  }
}
