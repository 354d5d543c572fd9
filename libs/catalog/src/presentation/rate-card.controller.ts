import { PRICING_MODELS, type Caller } from '@adtill/kernel';
import { Allow, CurrentCaller, Operation, READERS } from '@adtill/platform';
import { applyDecorators, Body, Controller, Delete, Get, Param, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiParam } from '@nestjs/swagger';
import { GetRateCard } from '../application/rate-card/get-rate-card';
import { RemoveFloor } from '../application/rate-card/remove-floor';
import { SetFloor } from '../application/rate-card/set-floor';
import { FloorResponse, RateCardResponse, SetFloorRequest, showFloor } from './rate-card.dto';

const FloorParams = (): MethodDecorator =>
  applyDecorators(
    ApiParam({ name: 'currency', type: 'string', example: 'EUR' }),
    ApiParam({ name: 'pricing_model', type: 'string', enum: [...PRICING_MODELS] }),
  );

@Controller('api/v1/rate-card')
export class RateCardController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Allow(READERS, { advertiserScoped: true })
  @Operation('Show the lowest rates that advertisers may set', { gives: RateCardResponse })
  async get(@CurrentCaller() caller: Caller): Promise<RateCardResponse> {
    const floors = await this.queries.execute(new GetRateCard({ caller }));
    return { floors: floors.map(showFloor) };
  }

  @Put(':currency/:pricing_model')
  @Allow(['manager'])
  @FloorParams()
  @Operation('Set a floor', { gives: FloorResponse })
  async set(
    @Param('currency') currency: string,
    @Param('pricing_model') pricingModel: string,
    @Body() { rate }: SetFloorRequest,
  ): Promise<FloorResponse> {
    return showFloor(await this.commands.execute(new SetFloor({ currency, pricingModel, rate })));
  }

  @Delete(':currency/:pricing_model')
  @Allow(['manager'])
  @FloorParams()
  @Operation('Remove a floor')
  remove(
    @Param('currency') currency: string,
    @Param('pricing_model') pricingModel: string,
  ): Promise<void> {
    return this.commands.execute(new RemoveFloor({ currency, pricingModel }));
  }
}
