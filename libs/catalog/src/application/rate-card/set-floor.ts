import { Outbox } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { floorChange } from '../../domain/event-builders';
import { parseFloor, type Floor, type FloorDraft } from '../../domain/floor';
import { FloorStore } from './floor.store';

export class SetFloor extends Command<Floor> {
  constructor(readonly input: FloorDraft) {
    super();
  }
}

@CommandHandler(SetFloor)
export class SetFloorHandler implements ICommandHandler<SetFloor> {
  constructor(
    private readonly floors: FloorStore,
    private readonly outbox: Outbox,
  ) {}

  async execute({ input }: SetFloor): Promise<Floor> {
    const floor = parseFloor(input);
    await this.set(floor);
    return floor;
  }

  @Transactional({ idempotent: true })
  private async set(floor: Floor): Promise<void> {
    const before = await this.floors.lock(floor);
    await this.floors.put(floor);
    await this.outbox.record(floorChange(before, floor));
  }
}
