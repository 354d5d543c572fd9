import { createHash } from 'node:crypto';
import {
  importUpload,
  readColumns,
  recordOutcome,
  rethrowForHttp,
  type CellsQuery,
} from '@adtill/importing';
import type { Caller } from '@adtill/kernel';
import { KeyedMutex } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import {
  IdempotentRequests,
  type KeyedRequest,
} from '../../application/idempotency/idempotent-requests';
import { catalogImports, type ImportKind } from './catalog-imports';
import {
  showColumns,
  showImport,
  type FileColumnsResponse,
  type ImportQuery,
  type ImportResponse,
} from './imports.dto';

const MB = 1024 * 1024;
export const MAX_UPLOAD_BYTES = 8 * MB;
/** A sheet's XML is several times as long as the same rows in CSV. */
const MAX_UNPACKED_BYTES = 64 * MB;
/** Few enough to be done before a proxy gives up. Items are saved a thousand at a time. */
const MAX_ROWS: Record<ImportKind, number> = {
  advertisers: 2_000,
  campaigns: 2_000,
  items: 50_000,
  opening: 2_000,
};
const DEFAULT_NAME = 'the upload';

export interface Upload {
  readonly kind: ImportKind;
  readonly bytes: Buffer;
  readonly caller: Caller;
}

/** Takes uploads one at a time, so that they hold one connection at most, and a repeat finds the first one done. */
@Injectable()
export class Uploads {
  private readonly mutex = new KeyedMutex({ maxWaiting: 4, maxWaitMs: 30_000 });

  constructor(
    private readonly commands: CommandBus,
    private readonly requests: IdempotentRequests,
  ) {}

  columns({ kind, bytes, caller }: Upload, query: CellsQuery): Promise<FileColumnsResponse> {
    const { name, ...options } = query.toCellOptions(DEFAULT_NAME);
    const { fields } = catalogImports(this.commands, caller)[kind];
    return this.inTurn(async () =>
      showColumns(
        await readColumns({ name, bytes }, fields, { ...options, maxBytes: MAX_UNPACKED_BYTES }),
      ),
    );
  }

  /** A repeat with the same `key` gets the first answer, and leaves no second entry in the audit trail. */
  import(upload: Upload, query: ImportQuery, key: string | null): Promise<ImportResponse> {
    const { kind, bytes, caller } = upload;
    const { dry_run: dryRun = false, restore_voided: restoreVoided } = query;
    const definition = catalogImports(this.commands, caller)[kind];
    const { name, ...given } = query.toOptions(definition.fields, DEFAULT_NAME);
    const options = {
      ...given,
      dryRun,
      restoreVoided,
      maxRows: MAX_ROWS[kind],
      maxBytes: MAX_UNPACKED_BYTES,
    };
    const keyed = key === null || dryRun ? null : keyedRequest(upload, query, key);

    return this.inTurn(async () => {
      const first = keyed && (await this.requests.findAnswer(keyed));
      if (first) return first as ImportResponse;
      const outcome = await importUpload(definition, { name, bytes }, options);
      const finish = async (): Promise<ImportResponse> => {
        await recordOutcome(definition, name, outcome);
        return showImport(kind, outcome);
      };
      return keyed ? ((await this.requests.answerOnce(keyed, finish)) as ImportResponse) : finish();
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const busyMessage = 'Another file is being imported; try again shortly';
    return this.mutex.take({ key: 'uploads', busyMessage }, work).catch(rethrowForHttp);
  }
}

function keyedRequest(
  { kind, bytes, caller }: Upload,
  query: ImportQuery,
  key: string,
): KeyedRequest {
  const parameters = Object.entries(query).sort(([a], [b]) => a.localeCompare(b));
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([kind, parameters]))
    .update(bytes)
    .digest('hex');
  return {
    scope: { actor: caller.actor, route: 'imports', key },
    fingerprint,
    advertiserId: undefined,
  };
}
