import { parseId, type Id } from '@adtill/kernel';
import {
  Allow,
  IdParam,
  Operation,
  PageOf,
  toCountedResponse,
  toPageResponse,
  type PageResponse,
} from '@adtill/platform';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { CountUnmatchedLines } from '../application/count-unmatched-lines';
import { AssignLine } from '../application/assign-line';
import { GetLine } from '../application/get-line';
import { IgnoreLine } from '../application/ignore-line';
import { ListLines } from '../application/list-lines';
import { ReopenLine } from '../application/reopen-line';
import {
  BankLineAttentionResponse,
  AssignBankLineRequest,
  BankLineResponse,
  BankLinesQuery,
  IgnoreBankLineRequest,
  ReopenBankLineRequest,
  showLine,
} from './bank-line.dto';

const CHANGES_LINE = { gives: BankLineResponse, refuses: [409] } as const;

@Controller('api/v1/bank-lines')
export class BankLinesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Allow(['finance'])
  @Operation('List the lines of bank statements', { gives: PageOf(BankLineResponse) })
  async list(@Query() query: BankLinesQuery): Promise<PageResponse<BankLineResponse>> {
    const asked = new ListLines({ filter: query.toFilter(), page: query.toPage(parseId) });
    return toPageResponse(await this.queries.execute(asked), showLine);
  }

  @Get('attention')
  @Allow(['finance'])
  @Operation('Count the unmatched bank lines', { gives: BankLineAttentionResponse })
  async attention(): Promise<BankLineAttentionResponse> {
    const found = await this.queries.execute(new CountUnmatchedLines());
    return { unmatched: toCountedResponse(found, showLine) };
  }

  @Get(':id')
  @Allow(['finance'])
  @Operation('Read a bank line', { gives: BankLineResponse })
  async get(@IdParam('id') id: Id): Promise<BankLineResponse> {
    return showLine(await this.queries.execute(new GetLine({ id })));
  }

  @Post(':id/assign')
  @Allow(['finance'])
  @Operation('Book a bank line to one advertiser, or split it', CHANGES_LINE)
  async assign(
    @IdParam('id') id: Id,
    @Body() body: AssignBankLineRequest,
  ): Promise<BankLineResponse> {
    const input = { id, draft: await body.toDraft(), isNew: body.is_new ?? false };
    return showLine(await this.commands.execute(new AssignLine(input)));
  }

  @Post(':id/ignore')
  @Allow(['finance'])
  @Operation('Take a bank line off the list without booking it', CHANGES_LINE)
  async ignore(
    @IdParam('id') id: Id,
    @Body() { reason }: IgnoreBankLineRequest,
  ): Promise<BankLineResponse> {
    return showLine(await this.commands.execute(new IgnoreLine({ id, reason: reason ?? null })));
  }

  @Post(':id/reopen')
  @Allow(['finance'])
  @Operation('Put a bank line back on the list, and void the payments that it made', CHANGES_LINE)
  async reopen(
    @IdParam('id') id: Id,
    @Body() { reason }: ReopenBankLineRequest,
  ): Promise<BankLineResponse> {
    return showLine(await this.commands.execute(new ReopenLine({ id, reason })));
  }
}
