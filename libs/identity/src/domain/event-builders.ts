import { toValues, type EventFacts, type NewEvent } from '@adtill/kernel';
import {
  ApiKeyCreated,
  ApiKeyRevoked,
  UserChanged,
  UserCreated,
  type UserValues,
} from '../identity.events';
import type { ApiKey } from './api-key';
import { callerOfUser, type User } from './user';

// Fields are picked one by one here, so that no hash can slip into an event.

export function keyChange(verb: 'created' | 'revoked', key: ApiKey): NewEvent {
  const { id, name, role, advertiserId } = key;
  const about = { subjectId: id, subjectName: name, advertiserId };
  const values = toValues({ name, role, advertiserId });
  return verb === 'created'
    ? ApiKeyCreated.create({ ...about, before: null, after: values })
    : ApiKeyRevoked.create({ ...about, before: values, after: null });
}

/** For an event that says more than that it happened, replace `before` or `after`. */
export function aboutUser({ id, email, advertiserId }: User): EventFacts<null, null> {
  return { subjectId: id, subjectName: email, advertiserId, before: null, after: null };
}

export function userValues({ email, name, role, advertiserId }: User): UserValues {
  return toValues({ email, name, role, advertiserId });
}

export function userChange(before: User | null, after: User): NewEvent {
  const facts = { ...aboutUser(after), after: userValues(after) };
  return before
    ? UserChanged.create({ ...facts, before: userValues(before) })
    : UserCreated.create(facts);
}

/** For what users do to themselves, which may be before they are signed in. */
export function byThemselves(user: User, event: NewEvent): NewEvent {
  return { ...event, by: callerOfUser(user) };
}
