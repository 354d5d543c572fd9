import { addSpellingOptions, addZoneOptions, defineImport, parsingOption } from '@adtill/importing';
import { Clock, InvalidError, parseDecimal, toDecimal, Transactor } from '@adtill/kernel';
import { CliCommand, type DefinesCommand } from '@adtill/platform';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Command } from 'commander';
import { RecordImport } from '../../application/record-import';
import { EventImport, MENDABLE } from './event-import';
import { EVENT_FIELDS } from './event-rows';

@CliCommand()
export class ImportEventsCli implements DefinesCommand {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly transactor: Transactor,
    private readonly clock: Clock,
  ) {}

  define(program: Command): void {
    const command = defineImport(program, {
      name: 'events',
      description: 'bill a log; importing it again bills nothing twice',
      fields: EVENT_FIELDS,
      start: (table, options) =>
        new EventImport(table, options, this.commands, this.queries, this.transactor, this.clock),
      record: (run) => this.commands.execute(new RecordImport(run)),
    });
    addZoneOptions(addSpellingOptions(command))
      .option(
        '--price-scale <factor>',
        'multiply prices, such as 0.01 for cents',
        parsingOption(parseScale),
      )
      .option('--absorb', `also record rows that are ${MENDABLE.join(' or ')}, for good`);
  }
}

function parseScale(text: string): string {
  const scale = parseDecimal(text, 9);
  if (scale === 0n) throw new InvalidError('must be more than zero');
  return toDecimal(scale);
}
