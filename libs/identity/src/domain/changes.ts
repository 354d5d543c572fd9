import { optional, toValues, type Change, type Values } from '@adtill/kernel';
import type { ApiKey } from './api-key';
import { callerOfUser, type User } from './user';

// Fields are picked one by one here, so that no hash can slip into the trail.

export function keyChange(verb: 'created' | 'revoked', key: ApiKey): Change {
  const { id, name, role, advertiserId } = key;
  const values = toValues({ name, role, advertiserId });
  return {
    action: `api_key.${verb}`,
    subjectId: id,
    subjectName: name,
    advertiserId,
    before: verb === 'revoked' ? values : null,
    after: verb === 'created' ? values : null,
  };
}

export function userChange(
  verb: string,
  user: User,
  before: User | null = null,
  after: User | null = null,
): Change {
  return {
    action: `user.${verb}`,
    subjectId: user.id,
    subjectName: user.email,
    advertiserId: user.advertiserId,
    before: optional(before, userValues),
    after: optional(after, userValues),
  };
}

/** For what users do to themselves, which may be before they are signed in. */
export function ownChange(
  verb: string,
  user: User,
  before: User | null = null,
  after: User | null = null,
): Change {
  return { ...userChange(verb, user, before, after), by: callerOfUser(user) };
}

function userValues({ email, name, role, advertiserId }: User): Values {
  return toValues({ email, name, role, advertiserId });
}
