import {
  addFileOptions,
  addSpellingOptions,
  describeSkipped,
  importGroup,
  quoted,
  RefusedRows,
  type FileOptions,
} from '@adtill/importing';
import { Clock, formatMoney } from '@adtill/kernel';
import { CliCommand, printResult, type DefinesCommand } from '@adtill/platform';
import { CommandBus } from '@nestjs/cqrs';
import type { Command } from 'commander';
import { ImportStatement, type StatementImport } from '../application/import-statement';
import { EXPLANATIONS, type BankLine } from '../domain/bank-line';
import { showImport } from './bank-statement.dto';
import { readStatementFile, type StatementFile } from './files/statement-file';
import { BANK_FIELDS } from './files/table';

const MAX_PRINTED_LINES = 20;

interface Options extends FileOptions {
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

/** Not a `defineImport`, which takes a table batch by batch: a statement is compared as a whole. */
@CliCommand()
export class ImportBankCli implements DefinesCommand {
  constructor(
    private readonly commands: CommandBus,
    private readonly clock: Clock,
  ) {}

  define(program: Command): void {
    const fields = BANK_FIELDS.map(({ name }) => name).join(', ');
    const command = importGroup(program)
      .command('bank')
      .description('book the transfers of a bank statement; importing it again books nothing twice')
      .argument('<file>', `CAMT.053, or a table with the fields ${fields}; - is standard input`)
      .option('--dry-run', 'show the result, and keep nothing')
      .option('--json', 'print the result as JSON');
    addSpellingOptions(addFileOptions(command, BANK_FIELDS)).action(
      (path: string, options: Options) => this.run(path, options),
    );
  }

  private async run(path: string, options: Options): Promise<void> {
    const { dryRun = false, json = false } = options;
    const file = await readStatementFile(path, options, this.clock.now());
    if (file.columns !== null) process.stderr.write(`${file.columns}\n`);
    const result = await this.commands.execute(
      new ImportStatement({ statement: file.statement, dryRun, waitMs: Infinity }),
    );
    printResult(json, showImport(result, file, dryRun), describe(result, file, dryRun));
    if (file.refused.length > 0 || result.waiting > 0) process.exitCode = 1;
  }
}

function describe(result: StatementImport, file: StatementFile, dryRun: boolean): string {
  const refused = new RefusedRows();
  for (const row of file.refused) refused.add(row);
  const unmatched = result.lines.filter(({ status }) => status === 'unmatched');
  const lines = [
    ...refused.describe({}, '--json lists the first 100'),
    ...unmatched.slice(0, MAX_PRINTED_LINES).map(describeUnmatched),
  ];
  if (unmatched.length > MAX_PRINTED_LINES)
    lines.push(`and ${unmatched.length - MAX_PRINTED_LINES} more unmatched lines`);
  if (dryRun) lines.push('Dry run: nothing was kept.');
  lines.push(
    `Booked ${result.booked}, already typed in ${result.recorded}, unmatched ${result.unmatched}.`,
    `Passed over: imported before ${result.duplicates}, debits ${result.debits}, pending ${result.pending}.`,
    ...describeSkipped({
      summary: file.summaries.count,
      summaryLines: file.summaries.firstLines,
      zeroQuantity: 0,
    }),
  );
  if (result.beforeStart > 0)
    lines.push(`Passed over as before the books start: ${result.beforeStart}.`);
  if (file.unendedLine !== null)
    lines.push(`Line ${file.unendedLine} has no line end: check that it is not cut off.`);
  if (!dryRun && unmatched.length > 0)
    lines.push('Clear the unmatched lines in the console, under Bank.');
  if (result.waiting > 0)
    lines.push(
      `Billing has yet to confirm ${result.waiting}. The server goes on trying, and so does this command if you run it again.`,
    );
  return lines.join('\n');
}

function describeUnmatched({ date, amount, currency, text, doubt }: BankLine): string {
  const why = doubt ? EXPLANATIONS[doubt] : '';
  return `${date} ${formatMoney(amount, currency)} ${currency} ${quoted(text)}: ${why}`;
}
