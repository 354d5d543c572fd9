import { parsePeriod } from '@adtill/kernel';
import {
  CLI_CALLER,
  CliCommand,
  printReport,
  UsageError,
  type DefinesCommand,
} from '@adtill/platform';
import { QueryBus } from '@nestjs/cqrs';
import { Argument, Option, type Command } from 'commander';
import { ReportSales } from '../application/report-sales';
import { ReportSpend } from '../application/report-spend';
import { ReportTax } from '../application/report-tax';
import {
  parseSpendQuestion,
  SPEND_GROUPS,
  type SpendQuestionDraft,
} from '../domain/spend-question';
import { showSales, showTax } from './sales.dto';
import { showSpend } from './spend.dto';

const REPORTS = ['spend', 'sales', 'tax'] as const;
type ReportName = (typeof REPORTS)[number];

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
      .description('print spend and results, sales or tax as a table')
      .addArgument(
        new Argument('[report]', 'sales and tax go by date of issue')
          .choices(REPORTS)
          .default('spend'),
      )
      .option('--from <date>', 'the first day, such as 2026-11-01')
      .option('--to <date>', 'the last day')
      .option('--json', 'print the result as JSON')
      .addOption(new Option('--csv', 'print the result as CSV').conflicts('json'))
      .optionsGroup('Options for spend:')
      .option('--group-by <groups>', `any of ${SPEND_GROUPS.join(',')}, or none (default: day)`)
      .option('--advertiser-id <id>', 'only this advertiser')
      .option('--campaign-id <id>', 'only this campaign')
      .option('--item <name>', 'only this item')
      .option('--placement <name>', 'only this placement')
      .option('--top <rows>', 'only the rows that billed most, in each currency', Number)
      .action((report: ReportName, options: Options) => this.print(report, options));
  }

  private print(report: ReportName, { json, csv, ...draft }: Options): Promise<void> {
    const format = json ? 'json' : csv ? 'csv' : 'table';
    if (report === 'spend') {
      const question = parseSpendQuestion(draft);
      const query = new ReportSpend({ question, caller: CLI_CALLER });
      return printReport(
        async () => showSpend(question, await this.queries.execute(query)),
        format,
      );
    }
    const { from, to, ...ofSpend } = draft;
    if (Object.keys(ofSpend).length > 0)
      throw new UsageError(
        `The ${report} report has no groups, and no filters but --from and --to`,
      );
    const period = parsePeriod({ from, to });
    return report === 'sales'
      ? printReport(
          async () => showSales(await this.queries.execute(new ReportSales({ period }))),
          format,
        )
      : printReport(
          async () => showTax(await this.queries.execute(new ReportTax({ period }))),
          format,
        );
  }
}
