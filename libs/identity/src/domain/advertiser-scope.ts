import { InvalidError, type Id, type Role } from '@adtill/kernel';

export function checkAdvertiserScope(role: Role, advertiserId: Id | null): Id | null {
  if (advertiserId !== null && role !== 'manager' && role !== 'viewer') {
    throw new InvalidError('is only for the roles manager and viewer');
  }
  return advertiserId;
}
