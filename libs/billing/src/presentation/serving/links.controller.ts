import { InvalidError } from '@adtill/kernel';
import { Jobs, Logger, Open } from '@adtill/platform';
import { Controller, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ChargeLink, type ChargeLinkInput } from '../../application/serving/charge-link';
import { ReadLink } from '../../application/serving/read-link';
import { waitAtMost } from '../../application/serving/wait-at-most';
import type { LinkKind, LinkOf } from '../../domain/serving/tracking-link';
import { automaticBy } from './automatic-request';

/** Parameters that others add on the way, such as a cache buster, are ignored. */
type Request = FastifyRequest<{ Querystring: Record<string, string | string[] | undefined> }>;

/** How long a visitor is kept waiting for the charge, which then goes on without them. */
const CHARGE_WAIT_MS = 500;
const CLEAR_PIXEL = Buffer.from(
  'R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==',
  'base64',
);

/** Not in the OpenAPI document, because nobody builds these addresses: eligibility hands them out. */
@ApiExcludeController()
@Controller('links')
export class LinksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly jobs: Jobs,
    private readonly logger: Logger,
  ) {}

  @Get('impression')
  @Open()
  async impression(@Req() request: Request, @Res() reply: FastifyReply): Promise<void> {
    await this.chargeVisit(await this.read('impression', request), request);
    reply.type('image/gif').header('cross-origin-resource-policy', 'cross-origin');
    reply.send(CLEAR_PIXEL);
  }

  @Get('click')
  @Open()
  async click(@Req() request: Request, @Res() reply: FastifyReply): Promise<void> {
    const link = await this.read('click', request);
    await this.chargeVisit(link, request);
    reply.header('x-robots-tag', 'noindex, nofollow').redirect(inAscii(link.destination), 302);
  }

  @Get('billing-notice')
  @Open()
  @HttpCode(204)
  async getNotice(@Req() request: Request): Promise<void> {
    const link = await this.read('billing_notice', request);
    if (request.method === 'HEAD') return;
    const auction = {
      price: parameter(request, 'price'),
      currency: parameter(request, 'currency'),
    };
    // A failed write is a 503, after which the exchange sends the notice again.
    await this.charge({ link, auction }, request);
  }

  @Post('billing-notice')
  @Open({ ignoresBody: true })
  @HttpCode(204)
  postNotice(@Req() request: Request): Promise<void> {
    return this.getNotice(request);
  }

  private read<Kind extends LinkKind>(kind: Kind, request: Request): Promise<LinkOf<Kind>> {
    return this.queries.execute(new ReadLink({ kind, token: parameter(request, 't') }));
  }

  private async chargeVisit(link: LinkOf<'impression' | 'click'>, request: Request): Promise<void> {
    const automatic = automaticBy(request);
    if (automatic) {
      this.logSkipped(automatic, request);
      return;
    }
    const charging = this.charge({ link }, request).catch((err: unknown) =>
      this.logger.warn(
        { err, request_id: request.id, kind: link.kind, campaign_id: link.ad.campaignId },
        'link could not be charged',
      ),
    );
    this.jobs.finishBeforeStop(charging);
    await waitAtMost(CHARGE_WAIT_MS, charging);
  }

  private async charge(input: ChargeLinkInput, request: Request): Promise<void> {
    const outcome = await this.commands.execute(new ChargeLink(input));
    if (outcome !== 'recorded') this.logSkipped(outcome, request);
  }

  private logSkipped(reason: string, request: Request): void {
    this.logger.info({ request_id: request.id, reason }, 'link not counted');
  }
}

function parameter({ query }: Request, name: string): string {
  const value = query[name] ?? '';
  if (typeof value !== 'string') throw InvalidError.field(name, 'must be given once');
  return value;
}

/** A header holds only ASCII. Any other address is encoded the way a browser would. */
function inAscii(address: string): string {
  return /^[\x21-\x7e]+$/.test(address) ? address : new URL(address).href;
}
