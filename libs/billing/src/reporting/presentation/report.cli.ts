import { CLI_CALLER, CliCommand, printReport, type DefinesCommand } from '@adtill/platform';
import { QueryBus } from '@nestjs/cqrs';
import { Option, type Command } from 'commander';
import { ReportSpend } from '../application/report-spend';
import {
  parseSpendQuestion,
  SPEND_GROUPS,
  type SpendQuestionDraft,
} from '../domain/spend-question';
import { showSpend } from './spend.dto';

interface Options extends SpendQuestionDraft {
  readonly json?: true;
  readonly csv?: true;
}

@CliCommand()
export class ReportCli implements DefinesCommand {
  constructor(private readonly queries: QueryBus) {}

  define(program: Command): void {
    program
      .command('report')
      .description('print spend and results as a table')
      .option('--from <date>', 'the first day, such as 2026-11-01')
      .option('--to <date>', 'the last day')
      .option('--group-by <groups>', `any of ${SPEND_GROUPS.join(',')}, or none (default: day)`)
      .option('--advertiser-id <id>', 'only this advertiser')
      .option('--campaign-id <id>', 'only this campaign')
      .option('--item <name>', 'only this item')
      .option('--placement <name>', 'only this placement')
      .option('--top <rows>', 'only the rows that billed most, in each currency', Number)
      .option('--json', 'print the result as JSON')
      .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
      .action((options: Options) => this.print(options));
  }

  private async print({ json, csv, ...draft }: Options): Promise<void> {
    const question = parseSpendQuestion(draft);
    const query = new ReportSpend({ question, caller: CLI_CALLER });
    await printReport(
      async () => showSpend(question, await this.queries.execute(query)),
      json ? 'json' : csv ? 'csv' : 'table',
    );
  }
}
