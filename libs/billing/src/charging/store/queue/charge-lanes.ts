import { Clock, Transactor, UnavailableError, type Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import type { EventResult } from '../../domain/charge';
import type { Sender } from '../../domain/charge-session';
import type { AdvertiserEvents } from '../../domain/grouped-events';
import { ChargeBatch, type SentEvents } from './charge-batch';
import { ChargeTelemetry } from './charge-telemetry';
import { HeldAnswers } from './held-answers';

/** So that requests for one locked account cannot fill the queue. */
const MAX_WEIGHT_BEHIND_ONE_LOCK = 20_000;
const MAX_BATCH_EVENTS = 8_000;
/** Below this, a transaction costs more than its events, and a second one at the same time does not pay. */
const SMALL_BATCH_EVENTS = 200;
const MAX_WAIT_MS = 15_000;

interface Job extends SentEvents {
  /** The whole request's events, which stay in memory until this job is answered. */
  readonly weight: number;
  readonly deadlineMs: number;
  readonly resolve: (results: EventResult[]) => void;
  readonly reject: (error: unknown) => void;
}

interface Lane {
  jobs: Job[];
  /** The events of the batch that is running with this lane's advertisers, or else 0. */
  runningEvents: number;
}

/**
 * Gathers requests that arrive together into one transaction. There is no timer: a batch is
 * whatever came in while the one before was being written. Two main lanes share the advertisers, so
 * that one decides while the other writes; few events go as one batch. They never wait for a lock:
 * jobs whose account is held move to a third lane, where they hold up nobody else.
 */
@Injectable()
export class ChargeLanes {
  private readonly main = [newLane(), newLane()] as const;
  private readonly blocked = newLane();
  /** Locked accounts that have reached their bound. More of their events would only be refused later. */
  private fullAccounts = new Set<Id>();

  constructor(
    private readonly batch: ChargeBatch,
    private readonly heldAnswers: HeldAnswers,
    private readonly telemetry: ChargeTelemetry,
    private readonly transactor: Transactor,
    private readonly clock: Clock,
  ) {}

  /** Gives each group's results as they come. `weight` is that of the whole request. */
  add(
    groups: readonly AdvertiserEvents[],
    sender: Sender,
    weight: number,
  ): Promise<EventResult[]>[] {
    if (groups.some(({ advertiserId }) => this.fullAccounts.has(advertiserId)))
      throw busy('Too many events are waiting for this advertiser’s account');
    const deadlineMs = this.clock.now().getTime() + MAX_WAIT_MS;
    const span = this.telemetry.currentSpan;
    const answers = groups.map(
      ({ advertiserId, events }) =>
        new Promise<EventResult[]>((resolve, reject) => {
          const job = { advertiserId, events, sender, span, weight, deadlineMs, resolve, reject };
          this.main[halfOf(advertiserId)].jobs.push(job);
        }),
    );
    this.startBatches();
    return answers;
  }

  private startBatches(): void {
    const isIdle = ({ runningEvents }: Lane): boolean => runningEvents === 0;
    const areFew = ({ jobs }: Lane): boolean =>
      jobs.length < SMALL_BATCH_EVENTS && countEvents(jobs) < SMALL_BATCH_EVENTS;
    if (this.main.every(isIdle) && this.main.every(areFew)) this.start(this.main);
    for (const lane of this.main.filter(isIdle)) {
      const isSmallRunning = this.main.some(
        (each) => !isIdle(each) && each.runningEvents < SMALL_BATCH_EVENTS,
      );
      if (!isSmallRunning || !areFew(lane)) this.start([lane]);
    }
    if (isIdle(this.blocked)) this.start([this.blocked]);
  }

  private start(idle: readonly Lane[]): void {
    const lanes = idle.filter(({ jobs }) => jobs.length > 0);
    if (lanes.length === 0) return;
    const jobs = lanes.flatMap(takeBatch);
    for (const lane of lanes) lane.runningEvents = countEvents(jobs);
    // The batch serves everyone, so it must not inherit a caller's transaction.
    void this.transactor.detached(async () => {
      await this.run(jobs, lanes.includes(this.blocked));
      this.finish(lanes);
    });
  }

  private finish(lanes: readonly Lane[]): void {
    for (const lane of lanes) lane.runningEvents = 0;
    for (const lane of new Set([...lanes, ...this.main])) this.dropOverdue(lane);
    if (lanes.includes(this.blocked)) this.noteFullAccounts();
    this.startBatches();
    if (lanes.every(({ runningEvents }) => runningEvents === 0)) this.heldAnswers.release();
  }

  /** Behind a database that does not answer, each batch would add its timeouts to the next one's. */
  private dropOverdue(lane: Lane): void {
    const nowMs = this.clock.now().getTime();
    lane.jobs = lane.jobs.filter((job) => {
      if (nowMs >= job.deadlineMs) job.reject(busy('These events have waited too long'));
      return nowMs < job.deadlineMs;
    });
  }

  /** If it `waits`, it does so briefly, for the lock of its first account. */
  private async run(jobs: readonly Job[], waits: boolean): Promise<void> {
    try {
      const waitFor = waits ? jobs[0]?.advertiserId : undefined;
      const answers = await this.telemetry.observeBatch(jobs, () => this.batch.run(jobs, waitFor));
      void this.heldAnswers
        .untilReleased()
        .then(() => jobs.forEach((job, index) => answers[index] && job.resolve(answers[index])));
      // A small batch waits as long for its other statements as for its write, so holding gains nothing.
      if (countEvents(jobs) < SMALL_BATCH_EVENTS) this.heldAnswers.release();
      this.moveToBlockedLane(jobs.filter((_, index) => !answers[index]));
    } catch (error) {
      if (error instanceof UnavailableError || jobs.length === 1) {
        for (const job of jobs) job.reject(error);
        return;
      }
      // One job broke the transaction. Halving finds it, and spares the others.
      const half = Math.ceil(jobs.length / 2);
      await this.run(jobs.slice(0, half), waits);
      await this.run(jobs.slice(half), waits);
    }
  }

  private moveToBlockedLane(jobs: readonly Job[]): void {
    const [first] = jobs;
    if (!first) return;
    const nowMs = this.clock.now().getTime();
    const weights = new Map<Id, number>();
    const waiting = [...this.blocked.jobs, ...jobs];
    // A batch waits only for its first account, so that one goes to the back and the next is tried.
    const isFirst = (job: Job): number => Number(job.advertiserId === first.advertiserId);
    waiting.sort((a, b) => isFirst(a) - isFirst(b) || a.deadlineMs - b.deadlineMs);
    this.blocked.jobs = waiting.filter((job) => {
      const ahead = weights.get(job.advertiserId) ?? 0;
      weights.set(job.advertiserId, ahead + job.weight);
      const stays = nowMs < job.deadlineMs && ahead < MAX_WEIGHT_BEHIND_ONE_LOCK;
      if (!stays)
        job.reject(
          busy('This advertiser’s account is locked, and these events cannot wait for it'),
        );
      return stays;
    });
    this.noteFullAccounts();
  }

  private noteFullAccounts(): void {
    const weights = new Map<Id, number>();
    this.fullAccounts = new Set();
    for (const { advertiserId, weight } of this.blocked.jobs) {
      const total = (weights.get(advertiserId) ?? 0) + weight;
      weights.set(advertiserId, total);
      if (total >= MAX_WEIGHT_BEHIND_ONE_LOCK) this.fullAccounts.add(advertiserId);
    }
  }
}

function newLane(): Lane {
  return { jobs: [], runningEvents: 0 };
}

function countEvents(jobs: readonly Job[]): number {
  return jobs.reduce((sum, { events }) => sum + events.length, 0);
}

/** An id's last digit is random. */
function halfOf(advertiserId: Id): 0 | 1 {
  return advertiserId.slice(-1) < '8' ? 0 : 1;
}

function takeBatch(lane: Lane): Job[] {
  let events = 0;
  const end = lane.jobs.findIndex(
    (job, index) => (events += job.events.length) > MAX_BATCH_EVENTS && index > 0,
  );
  return lane.jobs.splice(0, end < 0 ? lane.jobs.length : end);
}

export function busy(message: string): UnavailableError {
  return new UnavailableError('busy', `${message}; send the same events again shortly`);
}
