import { Allow, Operation, READERS } from '@adtill/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { GetSeller } from '../application/get-seller';
import { PutSeller } from '../application/put-seller';
import { PutSellerRequest, SellerResponse, showSeller } from './seller.dto';

@Controller('api/v1/seller')
export class SellerController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Allow(READERS)
  @Operation('Read how invoices name the operator', { gives: SellerResponse, refuses: [404] })
  async get(): Promise<SellerResponse> {
    return showSeller(await this.queries.execute(new GetSeller()));
  }

  @Put()
  @Allow(['finance'])
  @Operation('Set how invoices name the operator', { gives: SellerResponse, refuses: [409] })
  async put(@Body() body: PutSellerRequest): Promise<SellerResponse> {
    return showSeller(await this.commands.execute(new PutSeller(body.toDraft())));
  }
}
