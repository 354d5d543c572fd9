import { CellsQuery } from '@adtill/importing';
import { optional, parseChoice, parseField, type Caller } from '@adtill/kernel';
import { Allow, CurrentCaller, Operation } from '@adtill/platform';
import { applyDecorators, Controller, Param, Post, Query, Req } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiParam } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { DocumentsIdempotencyKey, parseIdempotencyKey } from '../idempotency.interceptor';
import { IMPORT_KINDS } from './catalog-imports';
import { FileColumnsResponse, ImportQuery, ImportResponse } from './imports.dto';
import { MAX_UPLOAD_BYTES, Uploads, type Upload } from './uploads';

function TakesTable(): MethodDecorator {
  return applyDecorators(
    Allow([], { maxFileBytes: MAX_UPLOAD_BYTES }),
    ApiParam({ name: 'kind', enum: [...IMPORT_KINDS] }),
    ApiConsumes('application/octet-stream'),
    ApiBody({
      description:
        'The file itself, under any content type: CSV, TSV, JSON Lines or .xlsx, also gzipped.',
      schema: { type: 'string', format: 'binary' },
    }),
  );
}

@Controller('api/v1/imports/:kind')
export class ImportsController {
  constructor(private readonly uploads: Uploads) {}

  @Post()
  @TakesTable()
  @DocumentsIdempotencyKey()
  @Operation('Import a file, as `adtill import` does', { gives: ImportResponse })
  import(
    @Param('kind') kind: string,
    @Query() query: ImportQuery,
    @Req() request: FastifyRequest,
    @CurrentCaller() caller: Caller,
  ): Promise<ImportResponse> {
    const key = optional(request.headers['idempotency-key'], parseIdempotencyKey);
    return this.uploads.import(toUpload(kind, request, caller), query, key);
  }

  @Post('columns')
  @TakesTable()
  @Operation('Read a file’s columns, to match them to an import’s fields', {
    gives: FileColumnsResponse,
  })
  columns(
    @Param('kind') kind: string,
    @Query() query: CellsQuery,
    @Req() request: FastifyRequest,
    @CurrentCaller() caller: Caller,
  ): Promise<FileColumnsResponse> {
    return this.uploads.columns(toUpload(kind, request, caller), query);
  }
}

function toUpload(kind: string, { body }: FastifyRequest, caller: Caller): Upload {
  return {
    kind: parseField('kind', kind, (given) => parseChoice(given, IMPORT_KINDS)),
    bytes: Buffer.isBuffer(body) ? body : Buffer.alloc(0),
    caller,
  };
}
