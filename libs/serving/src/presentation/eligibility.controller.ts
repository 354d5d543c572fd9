import { optional, parseEventText, parseFields } from '@adtill/kernel';
import { Allow, Operation, PublicAddress } from '@adtill/platform';
import { Body, Controller, Post, Req } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyRequest } from 'fastify';
import { CheckEligibility } from '../application/check-eligibility';
import { parseVisitor } from '../domain/visitor';
import { parseCandidates } from './candidate-parser';
import { EligibilityRequest, EligibilityResponse, showEligibility } from './eligibility.dto';
import { showLinks } from './link-addresses';

@Controller('api/v1')
export class EligibilityController {
  constructor(
    private readonly queries: QueryBus,
    private readonly address: PublicAddress,
  ) {}

  @Post('eligibility')
  @Allow(['ingest'])
  @Operation('Ask which campaigns may run now, and get their tracking links', {
    gives: EligibilityResponse,
  })
  async check(
    @Body() { campaigns, placement, visitor, links = null, attribute }: EligibilityRequest,
    @Req() { socket }: FastifyRequest,
  ): Promise<EligibilityResponse> {
    const { campaigns: candidates, ...page } = parseFields({
      campaigns: () => parseCandidates(campaigns),
      placement: () => optional(placement, parseEventText),
      visitor: () => optional(visitor, parseVisitor),
    });
    const answers = await this.queries.execute(
      new CheckEligibility({ candidates, ...page, links, attribute: attribute ?? false }),
    );
    const base = this.address.at(socket.localPort);
    return {
      results: answers.map((answer) => {
        const result = showEligibility(answer);
        if (links && answer.tokens) result.links = showLinks(base, links, answer.tokens);
        return result;
      }),
    };
  }
}
