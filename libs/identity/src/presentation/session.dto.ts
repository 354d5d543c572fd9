import { ROLES, type Caller, type Role } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { OpenedLink } from '../application/links/links';
import { LINK_PURPOSES, type LinkPurpose } from '../domain/link';
import { callerOfUser, type User } from '../domain/user';

const NEW_PASSWORD = { description: 'From 12 to 256 characters.' };

export class SignInRequest {
  @Field('text') email!: string;
  @Field('text') password!: string;
}

export class ChangePasswordRequest {
  @Field('text') current_password!: string;
  @Field('text', NEW_PASSWORD) new_password!: string;
}

export class InspectLinkRequest {
  @Field('text', { description: 'What follows the # in the link.' }) token!: string;
}

export class RedeemSignInLinkRequest extends InspectLinkRequest {
  @Field('boolean', {
    optional: true,
    description: 'If another user is signed in here, answer 409 and leave the link unused.',
  })
  keep_other_session?: boolean;
}

export class RedeemLinkRequest extends InspectLinkRequest {
  @Field('text', NEW_PASSWORD) password!: string;
  @Field('text', { optional: true, description: 'Required of the first admin.' }) email?: string;
  @Field('text', { optional: true, description: 'Required of the first admin.' }) name?: string;
}

export class WelcomeResponse {
  @Field(LINK_PURPOSES) purpose!: LinkPurpose;
  @Field('text', { nullable: true }) email!: string | null;
  @Field('text', { nullable: true }) name!: string | null;
  @Field('instant') expires_at!: string;
}

export class MeResponse {
  @Field('id', { nullable: true, description: 'Null for a key.' }) user_id!: string | null;
  @Field('text', { nullable: true, description: 'Null for a key.' }) email!: string | null;
  @Field('text') name!: string;
  @Field(ROLES) role!: Role;
  @Field('id', { nullable: true }) advertiser_id!: string | null;
  @Field('boolean') has_password!: boolean;
}

export function showWelcome({ purpose, user, expiresAt }: OpenedLink): WelcomeResponse {
  return {
    purpose,
    email: user?.email ?? null,
    name: user?.name ?? null,
    expires_at: expiresAt.toISOString(),
  };
}

export function showCaller({ name, role, advertiserId }: Caller): Readonly<MeResponse> {
  return {
    user_id: null,
    email: null,
    name,
    role,
    advertiser_id: advertiserId,
    has_password: false,
  };
}

export function showMe(user: User): MeResponse {
  return {
    ...showCaller(callerOfUser(user)),
    user_id: user.id,
    email: user.email,
    name: user.name,
    has_password: user.passwordHash !== null,
  };
}
