import { Retryer, Transactor } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { UserStore } from './user.store';

const USERS_TURN = {
  turn: 'users',
  busyMessage: 'Too many sign-ins and changes to users are waiting; try again shortly',
};

@Injectable()
export class UserTransactions {
  constructor(
    private readonly users: UserStore,
    private readonly transactor: Transactor,
    private readonly retryer: Retryer,
  ) {}

  /** Runs `work` while nobody else, on any instance, changes users, links or sessions. */
  run<T>(work: () => Promise<T>): Promise<T> {
    const locked = (): Promise<T> => this.users.lockAll().then(work);
    return this.retryer.run(() => this.transactor.run(locked, USERS_TURN));
  }
}
