import type { Counted, Id, Page, PageRequest } from '@adtill/kernel';
import type { Email, EmailKind, EmailStatus } from '../../domain/email';

export interface EmailFilter {
  readonly kinds: readonly EmailKind[];
  readonly status: EmailStatus | null;
  readonly advertiserId: Id | null;
  readonly subjectId: string | null;
  /** Only those that were last queued after this. */
  readonly since: Date | null;
}

/** The log of emails, which is also their queue. */
export abstract class EmailStore {
  /** Leaves out the emails that it has already. */
  abstract addNew(emails: readonly Email[]): Promise<void>;
  /** Takes the email that has been due longest. Nobody else gets it until it is saved or the claim ends. */
  abstract claim(kinds: readonly EmailKind[], now: Date, until: Date): Promise<Email | null>;
  /** Throws `NotFoundError`. */
  abstract lock(id: Id): Promise<Email>;
  abstract lockFailed(kinds: readonly EmailKind[], limit: number): Promise<Email[]>;
  abstract save(email: Email): Promise<void>;
  abstract failPending(detail: string, queuedBy: Date): Promise<void>;
  abstract list(filter: EmailFilter, page: PageRequest<Id>): Promise<Page<Email>>;
  /** Those that were last queued after `since`, newest first. */
  abstract countFailed(kinds: readonly EmailKind[], since: Date): Promise<Counted<Email>>;

  /** Null while email is off. */
  abstract onSince(): Promise<Date | null>;
  /** Does nothing if it is on already. */
  abstract turnOn(since: Date): Promise<void>;
  abstract turnOff(): Promise<void>;
}
