import { Startup } from '@adtill/kernel';
import { Transactional } from '@adtill/platform';
import { Injectable } from '@nestjs/common';
import { EmailStore } from './email.store';
import { Mailer } from './mailer';

/**
 * The database remembers since when email is on, and a server brings that into line with its settings
 * when it starts. An event that waited through a restart is then mailed only if email was on at its time.
 */
@Injectable()
export class EmailSwitch {
  private isApplied = false;

  constructor(
    private readonly emails: EmailStore,
    private readonly mailer: Mailer,
    private readonly startup: Startup,
  ) {}

  /** Null while email is off. */
  async onSince(): Promise<Date | null> {
    await this.applySettings();
    return this.emails.onSince();
  }

  async applySettings(): Promise<void> {
    if (!this.isApplied) await this.apply();
    this.isApplied = true;
  }

  @Transactional({ idempotent: true })
  private async apply(): Promise<void> {
    const wasOn = (await this.emails.onSince()) !== null;
    if (wasOn === this.mailer.isOn) return;
    const { startedAt } = this.startup;
    // Also when turning on, for what an instance that was still running has queued since.
    await this.emails.failPending('Email was turned off before this was sent', startedAt);
    await (this.mailer.isOn ? this.emails.turnOn(startedAt) : this.emails.turnOff());
  }
}
