import { showDay } from '@adtill/kernel';
import { emailText, type EmailText } from './email-text';

interface UserLink {
  readonly name: string;
  readonly email: string;
  readonly url: string;
  /** An ISO 8601 instant in UTC. */
  readonly expiresAt: string;
}

export function invitationText(link: UserLink): EmailText {
  return emailText(`You are invited to Adtill at ${hostOf(link)}`, [
    `Hello ${link.name},`,
    `You have been given an account for ${link.email}. Choose your password here:`,
    link.url,
    validityOf(link),
  ]);
}

export function passwordResetText(link: UserLink): EmailText {
  return emailText(`Choose a new password for Adtill at ${hostOf(link)}`, [
    `Hello ${link.name},`,
    `Somebody asked for a new password for ${link.email}. If that was you, choose it here:`,
    link.url,
    validityOf(link),
    'If it was not you, ignore this email. Your password stays as it is.',
  ]);
}

function hostOf({ url }: UserLink): string {
  return new URL(url).host;
}

function validityOf({ expiresAt }: UserLink): string {
  return `The link works once, until ${showDay(expiresAt.slice(0, 10))} at ${expiresAt.slice(11, 16)} UTC.`;
}
