import { createHash } from 'node:crypto';
import { parseField, parseText, required, type Id } from '@adtill/kernel';
import { parseRequest, problemResponse } from '@adtill/platform';
import {
  applyDecorators,
  Injectable,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
  type Type,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { ApiHeader, ApiResponse } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { lastValueFrom, of, type Observable } from 'rxjs';
import { IdempotentRequests } from '../application/idempotency/idempotent-requests';

/** The body of a route that takes an `Idempotency-Key`. */
interface IdempotentBody {
  readonly dry_run?: boolean;
  /** Its hash is stored with the key. It is parsed input, so the order of fields does not matter. */
  toDraft(): object | Promise<object>;
}

const KeyedRoute = Reflector.createDecorator<{ route: string; body: Type<IdempotentBody> }>();

@Injectable()
class IdempotencyInterceptor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly requests: IdempotentRequests,
  ) {}

  async intercept(
    context: ExecutionContext,
    next: CallHandler<object>,
  ): Promise<Observable<object>> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const header = request.headers['idempotency-key'];
    if (header === undefined) return next.handle();
    const key = parseIdempotencyKey(header);
    const keyed = this.reflector.get(KeyedRoute, context.getHandler());
    // Interceptors run before pipes, so the body has not been validated yet.
    const body = await parseRequest(keyed.body, request.body);
    // A dry run keeps nothing, so it does not use up the key either.
    if (body.dry_run) return next.handle();
    const caller = required(request.caller, 'a caller');
    const draft = await body.toDraft();
    const scope = { actor: caller.actor, route: keyed.route, key };
    const fingerprint = createHash('sha256').update(JSON.stringify(draft)).digest('hex');
    const advertiserId = caller.advertiserId ?? firstAdvertiserOf(draft);
    const handle = (): Promise<object> => lastValueFrom(next.handle());
    return of(await this.requests.answerOnce({ scope, fingerprint, advertiserId }, handle));
  }
}

function firstAdvertiserOf(draft: object): Id | undefined {
  const drafts: { advertiserId?: Id }[] = [draft].flat();
  return drafts.find(({ advertiserId }) => advertiserId)?.advertiserId;
}

/**
 * Serves the `Idempotency-Key` header. Keys are stored under `route`, so it must never change.
 * Put it above `@WithETag()`, which then also sees a repeated answer.
 */
export function Idempotent(route: string, body: Type<IdempotentBody>): MethodDecorator {
  return applyDecorators(
    KeyedRoute({ route, body }),
    UseInterceptors(IdempotencyInterceptor),
    DocumentsIdempotencyKey(),
  );
}

export function parseIdempotencyKey(header: unknown): string {
  return parseField('Idempotency-Key', header, (text) => parseText(text, 255));
}

/** Alone, it is for a route that serves the header itself. */
export function DocumentsIdempotencyKey(): MethodDecorator {
  const description = 'A repeat with the same key gets the first answer, for 24 hours or more.';
  return applyDecorators(
    ApiHeader({ name: 'Idempotency-Key', description, required: false }),
    ApiResponse({ status: 422, ...problemResponse(422) }),
  );
}
