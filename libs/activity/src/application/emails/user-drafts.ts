import { IdentityPort } from '@adtill/identity';
import { Clock, parseId } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { isStaleReset, type Email, type UserKind } from '../../domain/email';
import { invitationText, passwordResetText } from '../../domain/email-texts/user-texts';
import { cancelled, type Draft } from './draft';

const TEXTS = { invitation: invitationText, password_reset: passwordResetText };
const NO_LINK = {
  invitation: 'The user has joined already, or has been removed',
  password_reset: 'The user has been removed',
};

/** Writes an email to a user. Its link is made now, so that no token is ever in an event or a table. */
@Injectable()
export class UserDrafts {
  constructor(
    private readonly identity: IdentityPort,
    private readonly clock: Clock,
  ) {}

  async draft(kind: UserKind, email: Email): Promise<Draft> {
    if (isStaleReset(email, this.clock.now()))
      return cancelled('It could not be sent within an hour of the request');
    const [link] = await this.identity.addPasswordLinks([parseId(email.subjectId)], kind);
    if (!link) return cancelled(NO_LINK[kind]);
    const envelope = { to: link.email, replyTo: null, attachments: [], isSecret: true };
    return { message: { ...TEXTS[kind](link), ...envelope }, omission: null };
  }
}
