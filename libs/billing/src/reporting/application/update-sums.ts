import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { stepsOf, type PostingRange } from '../domain/summing-steps';
import { SumsStore } from './sums.store';

const POSTINGS_IN_A_STEP = 20_000;
const INVOICES_IN_A_STEP = 2_000;

/** Keeps reports quick. It changes no figure, and locks no account. */
export class UpdateSums extends Command<void> {
  constructor(readonly input: { readonly stopping: AbortSignal }) {
    super();
  }
}

@CommandHandler(UpdateSums)
export class UpdateSumsHandler implements ICommandHandler<UpdateSums> {
  constructor(private readonly sums: SumsStore) {}

  async execute({ input: { stopping } }: UpdateSums): Promise<void> {
    for (const ranges of stepsOf(await this.sums.findUnsummedPostings(), POSTINGS_IN_A_STEP)) {
      if (!(await this.addPostings(ranges))) return;
      stopping.throwIfAborted();
    }
    while ((await this.addInvoices()) === INVOICES_IN_A_STEP) stopping.throwIfAborted();
  }

  /** False if another instance is at work, which will sum these too. */
  @Transactional({ idempotent: true })
  private async addPostings(ranges: readonly PostingRange[]): Promise<boolean> {
    if (!(await this.sums.tryLock())) return false;
    await this.sums.addPostings(ranges);
    return true;
  }

  @Transactional({ idempotent: true })
  private async addInvoices(): Promise<number> {
    return (await this.sums.tryLock()) ? this.sums.addInvoices(INVOICES_IN_A_STEP) : 0;
  }
}
