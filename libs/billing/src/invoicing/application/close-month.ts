import type { Id } from '@adtill/kernel';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { PreviewTokens } from '../../ledger/application/preview-tokens';
import { assertAsPreviewed } from '../../ledger/domain/preview';
import type { Invoice } from '../domain/invoice';
import { previewOf } from '../domain/invoice-preview';
import { RunInvoices, type AccountOutcome, type RunInvoicesInput } from './run-invoices';

interface CloseMonthInput {
  readonly month: string;
  readonly advertiserId: Id | null;
  readonly dryRun: boolean;
  readonly previewToken?: string;
}

interface ClosedMonth {
  readonly outcomes: readonly AccountOutcome[];
  /** Only a dry run has one. */
  readonly previewToken?: string;
}

/**
 * A whole invoice run. With a preview's token it issues nothing unless a dry run still matches,
 * and each advertiser is compared with that dry run again under its lock.
 */
export class CloseMonth extends Command<ClosedMonth> {
  constructor(readonly input: CloseMonthInput) {
    super();
  }
}

@CommandHandler(CloseMonth)
export class CloseMonthHandler implements ICommandHandler<CloseMonth> {
  constructor(
    private readonly commands: CommandBus,
    private readonly tokens: PreviewTokens,
  ) {}

  async execute({ input }: CloseMonth): Promise<ClosedMonth> {
    const { month, advertiserId, dryRun } = input;
    const run = { month, advertiserId, graceDays: 0, dryRun };
    if (!dryRun && input.previewToken === undefined) return { outcomes: await this.run(run) };

    const outcomes = await this.run({ ...run, dryRun: true });
    const previewed = invoicesOf(outcomes);
    const invoices = [...previewed.values()].flat().map(previewOf);
    const previewToken = this.tokens.of({ month, advertiserId, invoices });
    assertAsPreviewed(input.previewToken, previewToken);
    if (dryRun) return { outcomes, previewToken };
    return { outcomes: await this.run({ ...run, previewed }) };
  }

  private async run(input: RunInvoicesInput): Promise<AccountOutcome[]> {
    const run = await this.commands.execute(new RunInvoices(input));
    const outcomes: AccountOutcome[] = [];
    for await (const outcome of run.outcomes) outcomes.push(outcome);
    return outcomes;
  }
}

function invoicesOf(outcomes: readonly AccountOutcome[]): Map<Id, readonly Invoice[]> {
  const issued = outcomes.filter((outcome) => outcome.status === 'issued');
  return new Map(issued.map(({ advertiserId, invoices }) => [advertiserId, invoices]));
}
