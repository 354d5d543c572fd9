import { NotFoundError, Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { floorChange } from '../../domain/event-builders';
import { parseFloorKey, type FloorKey, type FloorKeyDraft } from '../../domain/floor';
import { FloorStore } from './floor.store';

export class RemoveFloor extends Command<void> {
  constructor(readonly input: FloorKeyDraft) {
    super();
  }
}

@CommandHandler(RemoveFloor)
export class RemoveFloorHandler implements ICommandHandler<RemoveFloor> {
  constructor(
    private readonly floors: FloorStore,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: RemoveFloor): Promise<void> {
    const key = parseFloorKey(input);
    await this.remove(key);
  }

  @Transactional()
  private async remove(key: FloorKey): Promise<void> {
    const floor = await this.floors.lock(key);
    if (!floor) throw new NotFoundError('floor');
    await this.floors.remove(key);
    await this.outbox.record(floorChange(floor, null));
  }
}
