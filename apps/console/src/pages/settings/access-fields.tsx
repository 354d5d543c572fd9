import { Select } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import type { Advertiser } from '../../api/use-advertisers';
import { inWords } from '../../format/names';
import { AdvertiserPicker } from '../../ui/advertiser-picker';
import { TwoLines } from '../../ui/two-lines';

/** What a user or a key may do, and to whom. */
export type Access = Pick<Schemas['UserResponse'], 'role' | 'advertiser_id'>;

const ROLES: Record<Access['role'], string> = {
  admin: 'Does everything, and manages users, keys and webhooks.',
  finance: 'Reads everything, moves money and closes months.',
  manager: 'Reads, and manages advertisers and campaigns.',
  viewer: 'Only reads.',
  ingest: 'Sends events and asks for eligibility. For an ad server.',
};

function mayBeTied(role: Access['role']): boolean {
  return role === 'manager' || role === 'viewer';
}

/** Drops an advertiser that was picked before the role changed. */
export function withValidTie<Values extends Access>(values: Values): Values {
  return mayBeTied(values.role) ? values : { ...values, advertiser_id: null };
}

interface AccessFieldsProps {
  role: Access['role'];
  inputProps: UseFormReturnType<Access>['getInputProps'];
  isKey?: boolean;
}

export function AccessFields({ role, inputProps, isKey }: AccessFieldsProps): ReactNode {
  const roles = Object.keys(ROLES).filter((value) => value !== 'ingest' || isKey);
  return (
    <>
      <Select
        label="Role"
        description={ROLES[role]}
        data={roles.map((value) => ({ value, label: inWords(value) }))}
        {...inputProps('role')}
      />
      {mayBeTied(role) && (
        <AdvertiserPicker
          label="Advertiser"
          placeholder="All advertisers"
          description="Pick one, and nothing of the others can be seen."
          clearable
          {...inputProps('advertiser_id')}
        />
      )}
    </>
  );
}

export function AccessCell({
  access,
  advertisers,
}: {
  access: Access;
  advertisers: ReadonlyMap<string, Advertiser>;
}): ReactNode {
  const { role, advertiser_id: id } = access;
  return (
    <TwoLines
      below={id ? `Only ${advertisers.get(id)?.name ?? 'one advertiser'}` : 'All advertisers'}
    >
      {inWords(role)}
    </TwoLines>
  );
}
