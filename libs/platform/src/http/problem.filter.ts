import { ThrottledError } from '@adtill/kernel';
import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { AbandonedError } from '../database/cancellable-read';
import { Logger } from '../logger';
import { toProblem, type Problem } from './problem';

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly logger: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    if (error instanceof AbandonedError) {
      const { id, routeOptions } = reply.request;
      this.logger.info({ request_id: id, route: routeOptions.url }, 'client hung up');
      reply.hijack().raw.destroy();
      return;
    }
    const problem = toProblem(error);
    const fields = { err: error, request_id: reply.request.id };
    if (problem.status === 500) this.logger.error(fields, 'request failed');
    // Plain overload has no cause, and logging each refusal would add to it.
    else if (error instanceof Error && error.cause) this.logger.warn(fields, 'request turned away');
    if (error instanceof ThrottledError) reply.header('retry-after', error.waitSeconds);
    sendProblem(reply, problem);
  }
}

export function sendProblem(reply: FastifyReply, problem: Problem): void {
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  if (problem.status === 503) reply.header('retry-after', '1');
  reply.status(problem.status).type('application/problem+json').send(problem);
}
