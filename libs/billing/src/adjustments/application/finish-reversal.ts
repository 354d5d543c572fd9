import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { UnfinishedReversal } from '../domain/unfinished-reversal';
import { ReversalSteps } from './reversal-steps';

export class FinishReversal extends Command<void> {
  constructor(
    readonly input: { readonly reversal: UnfinishedReversal; readonly stopping: AbortSignal },
  ) {
    super();
  }
}

@CommandHandler(FinishReversal)
export class FinishReversalHandler implements ICommandHandler<FinishReversal> {
  constructor(private readonly steps: ReversalSteps) {}

  async execute({ input }: FinishReversal): Promise<void> {
    await this.steps.finish(input.reversal, { stopping: input.stopping });
  }
}
