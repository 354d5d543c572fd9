import { forHttp, rethrowForHttp, TableQuery } from '@adtill/importing';
import { Clock, parseId, toValues } from '@adtill/kernel';
import {
  Allow,
  Operation,
  PageOf,
  PageQuery,
  RepeatableOperation,
  toPageResponse,
  type PageResponse,
  type Repeatable,
} from '@adtill/platform';
import { Controller, Get, Post, Query, Req } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { ImportStatement } from '../application/import-statement';
import { ListStatements } from '../application/list-statements';
import { REQUEST_WAIT_MS } from '../application/settle-lines';
import {
  BankStatementImportResponse,
  BankStatementResponse,
  showImport,
} from './bank-statement.dto';
import { MAX_STATEMENT_BYTES } from './files/limits';
import { readStatementFile, type StatementFile } from './files/statement-file';
import { BANK_FIELDS } from './files/table';

@Controller('api/v1/bank-statements')
export class BankStatementsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly clock: Clock,
  ) {}

  @Post()
  @Allow(['finance'], { maxFileBytes: MAX_STATEMENT_BYTES })
  @RepeatableOperation('Import a bank statement', BankStatementImportResponse)
  @ApiConsumes('application/octet-stream')
  @ApiBody({
    description: 'The file itself, under any content type: CAMT.053, or a table.',
    schema: { type: 'string', format: 'binary' },
  })
  async import(
    @Query() query: TableQuery,
    @Req() { body }: FastifyRequest,
  ): Promise<Repeatable<BankStatementImportResponse>> {
    const file = await this.read(Buffer.isBuffer(body) ? body : Buffer.alloc(0), query);
    const dryRun = query.dry_run ?? false;
    const result = await this.commands.execute(
      new ImportStatement({ statement: file.statement, dryRun, waitMs: REQUEST_WAIT_MS }),
    );
    return { response: showImport(result, file, dryRun), isRepeat: result.id === null };
  }

  @Get()
  @Allow(['finance'])
  @Operation('List the statements that brought new lines', { gives: PageOf(BankStatementResponse) })
  async list(@Query() query: PageQuery): Promise<PageResponse<BankStatementResponse>> {
    const page = await this.queries.execute(new ListStatements({ page: query.toPage(parseId) }));
    return toPageResponse(page, (statement) => toValues(statement));
  }

  private async read(bytes: Buffer, query: TableQuery): Promise<StatementFile> {
    const { name, ...options } = query.toOptions(BANK_FIELDS, 'statement');
    const file = await readStatementFile({ name, bytes }, options, this.clock.now()).catch(
      rethrowForHttp,
    );
    const refused = file.refused.map((row) => ({ ...row, detail: forHttp(row.detail) }));
    return { ...file, refused };
  }
}
