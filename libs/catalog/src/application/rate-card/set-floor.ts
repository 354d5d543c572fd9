import { Retryer } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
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
    private readonly retryer: Retryer,
  ) {}

  async execute({ input }: SetFloor): Promise<Floor> {
    const floor = parseFloor(input);
    await this.retryer.run(() => this.floors.put(floor), { idempotent: true });
    return floor;
  }
}
