import { Logger, Open } from '@adtill/platform';
import { Controller, Get, HttpCode, Post, Req, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { ChargeLink, type ChargeLinkInput } from '../application/charge-link';
import { ReadLink } from '../application/read-link';
import type { LinkKind, LinkOf } from '../domain/tracking-link';
import { automaticBy } from './automatic-request';
import { LinkParameters } from './link-parameters';

const CLEAR_PIXEL = Buffer.from(
  'R0lGODlhAQABAIAAAAAAAAAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==',
  'base64',
);
const FROM_ANY_PAGE = { 'cross-origin-resource-policy': 'cross-origin' };

/** Not in the OpenAPI document, because nobody builds these addresses: eligibility hands them out. */
@ApiExcludeController()
@Controller('links')
export class LinksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly logger: Logger,
  ) {}

  @Get('impression')
  @Open()
  async impression(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    await this.visit('impression', request);
    reply.headers(FROM_ANY_PAGE).type('image/gif').send(CLEAR_PIXEL);
  }

  @Get('click')
  @Open()
  async click(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    const { destination } = await this.visit('click', request);
    reply.header('x-robots-tag', 'noindex, nofollow');
    // Chromium would reuse a prefetched redirect for the real click. After a 503 it asks again.
    if (automaticBy(request) === 'prefetch') reply.status(503).send();
    else reply.redirect(inAscii(destination), 302);
  }

  /** For `navigator.sendBeacon`. */
  @Post('impression')
  @Open({ ignoresBody: true })
  async postImpression(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    await this.visit('impression', request);
    reply.headers(FROM_ANY_PAGE).status(204).send();
  }

  /** For `navigator.sendBeacon` and `<a ping>`, where the page itself leads the visitor on. */
  @Post('click')
  @Open({ ignoresBody: true })
  async postClick(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    await this.visit('click', request);
    reply.headers(FROM_ANY_PAGE).status(204).send();
  }

  @Get('billing-notice')
  @Open()
  @HttpCode(204)
  async getNotice(@Req() request: FastifyRequest): Promise<void> {
    const parameters = new LinkParameters(request.url);
    const link = await this.read('billing_notice', parameters);
    if (request.method === 'HEAD') return;
    const auction = { price: parameters.once('price'), currency: parameters.once('currency') };
    await this.charge({ link, auction }, request);
  }

  @Post('billing-notice')
  @Open({ ignoresBody: true })
  @HttpCode(204)
  postNotice(@Req() request: FastifyRequest): Promise<void> {
    return this.getNotice(request);
  }

  private read<Kind extends LinkKind>(
    kind: Kind,
    { token }: LinkParameters,
  ): Promise<LinkOf<Kind>> {
    return this.queries.execute(new ReadLink({ kind, token }));
  }

  private async visit<Kind extends 'impression' | 'click'>(
    kind: Kind,
    request: FastifyRequest,
  ): Promise<LinkOf<Kind>> {
    const link = await this.read(kind, new LinkParameters(request.url));
    const automatic = automaticBy(request);
    if (automatic) this.logSkipped(automatic, request);
    else await this.charge({ link }, request);
    return link;
  }

  private async charge(input: ChargeLinkInput, request: FastifyRequest): Promise<void> {
    const outcome = await this.commands.execute(new ChargeLink(input));
    if (outcome === 'spooled') this.logger.info({ request_id: request.id }, 'link spooled');
    else if (outcome !== 'recorded') this.logSkipped(outcome, request);
  }

  private logSkipped(reason: string, request: FastifyRequest): void {
    this.logger.info({ request_id: request.id, reason }, 'link not counted');
  }
}

/** A header holds only ASCII. Any other address is encoded the way a browser would. */
function inAscii(address: string): string {
  return /^[\x21-\x7e]+$/.test(address) ? address : new URL(address).href;
}
