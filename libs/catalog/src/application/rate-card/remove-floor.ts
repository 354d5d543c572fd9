import { NotFoundError, Retryer } from '@adtill/kernel';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { parseFloorKey, type FloorKeyDraft } from '../../domain/floor';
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
    private readonly retryer: Retryer,
  ) {}

  async execute({ input }: RemoveFloor): Promise<void> {
    const key = parseFloorKey(input);
    if (!(await this.retryer.run(() => this.floors.remove(key)))) throw new NotFoundError('floor');
  }
}
