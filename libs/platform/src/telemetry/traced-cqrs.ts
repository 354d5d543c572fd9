import { Inject, type DynamicModule } from '@nestjs/common';
import { CommandBus, CqrsModule, QueryBus, type AsyncContext } from '@nestjs/cqrs';
import { Tracer } from './tracer';

const USE_CASE = { kind: 'internal' } as const;

// The tracer is a property, so that each bus keeps Nest's constructor and what it injects.
class TracedCommandBus extends CommandBus {
  @Inject(Tracer) private readonly tracer!: Tracer;

  override execute<R>(command: object, context?: AsyncContext): Promise<R> {
    return this.tracer.step(command.constructor.name, USE_CASE, () =>
      super.execute<object, R>(command, context),
    );
  }
}

class TracedQueryBus extends QueryBus {
  @Inject(Tracer) private readonly tracer!: Tracer;

  override execute<R>(query: object, context?: AsyncContext): Promise<R> {
    return this.tracer.step(query.constructor.name, USE_CASE, () =>
      context ? super.execute<object, R>(query, context) : super.execute<object, R>(query),
    );
  }
}

/** Nest's CQRS module, with buses that give every use case a span named after its class. */
export function tracedCqrsModule(): DynamicModule {
  return {
    module: CqrsModule,
    global: true,
    providers: [
      { provide: CommandBus, useClass: TracedCommandBus },
      { provide: QueryBus, useClass: TracedQueryBus },
    ],
  };
}
