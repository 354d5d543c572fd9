import { ROLES, type Role } from '@adtill/kernel';
import { CHOSEN_ID, Field } from '@adtill/platform';
import type { UserView } from '../application/users/user-views';
import { userValues } from '../domain/event-builders';
import { isInvited } from '../domain/user';

const ADVERTISER_SCOPE = {
  optional: true,
  nullable: true,
  description: 'Limits a manager or viewer to one advertiser.',
};

export class InviteUserRequest {
  @Field('id', CHOSEN_ID) id?: string;
  @Field('text') email!: string;
  @Field('text') name!: string;
  @Field(ROLES) role!: Role;
  @Field('id', ADVERTISER_SCOPE) advertiser_id?: string | null;
}

export class PatchUserRequest {
  @Field('text', { optional: true }) email?: string;
  @Field('text', { optional: true }) name?: string;
  @Field(ROLES, { optional: true }) role?: Role;
  @Field('id', ADVERTISER_SCOPE) advertiser_id?: string | null;
}

export class UserResponse {
  @Field('id') id!: string;
  @Field('text') email!: string;
  @Field('text') name!: string;
  @Field(ROLES) role!: Role;
  @Field('id', { nullable: true }) advertiser_id!: string | null;
  @Field(['invited', 'active'], {
    description: 'Active once they have chosen a password, or if a sign-in link made them.',
  })
  status!: 'invited' | 'active';
  @Field('instant', {
    nullable: true,
    description: 'Null unless they are invited and have a link that still works.',
  })
  invitation_expires_at!: string | null;
  @Field('integer', { description: 'Also the ETag.' }) version!: number;
  @Field('instant') created_at!: string;
}

export class PasswordLinkResponse {
  @Field('text', { description: 'Shown this once, for you to pass on. It works once.' })
  url!: string;
  @Field('instant') expires_at!: string;
}

export class InvitedUserResponse extends UserResponse {
  @Field(PasswordLinkResponse) link!: PasswordLinkResponse;
}

export function showUser(user: UserView): Readonly<UserResponse> {
  return {
    id: user.id,
    ...userValues(user),
    status: isInvited(user) ? 'invited' : 'active',
    invitation_expires_at: user.invitationExpiresAt?.toISOString() ?? null,
    version: user.version,
    created_at: user.createdAt.toISOString(),
  };
}
