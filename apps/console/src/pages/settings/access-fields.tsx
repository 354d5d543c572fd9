import { Group, Radio, Select, Text } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { useAdvertiser, type Advertiser } from '../../api/use-advertisers';
import { inWords, optionsOf } from '../../format/names';
import { advertiserDetail, AdvertiserPicker } from '../../ui/advertiser-picker';
import { TwoLines } from '../../ui/two-lines';

/** What a user or a key may do, and to whom. */
type Access = Pick<Schemas['UserResponse'], 'role' | 'advertiser_id'>;

/** A form keeps the scope apart from the advertiser, so that an empty picker never means all. */
export type AccessValues = Access & { scope: 'one' | 'all' };

const ROLES: Record<Access['role'], string> = {
  admin: 'Does everything, and manages users, keys and webhooks.',
  finance: 'Reads everything, moves money and closes months.',
  manager: 'Reads, and manages advertisers and campaigns.',
  viewer: 'Only reads.',
  ingest: 'Asks for ads, and sends events and purchases. For an ad server or a shop.',
};

function mayBeScoped(role: Access['role']): boolean {
  return role === 'manager' || role === 'viewer';
}

/** Only a manager or viewer who already has all advertisers starts with that choice. */
export function toAccessValues(access: Access | undefined, newRole: Access['role']): AccessValues {
  if (!access) return { role: newRole, advertiser_id: null, scope: 'one' };
  const { role, advertiser_id: id } = access;
  return { role, advertiser_id: id, scope: mayBeScoped(role) && id === null ? 'all' : 'one' };
}

function needsAdvertiser({ role, scope }: AccessValues): boolean {
  return mayBeScoped(role) && scope === 'one';
}

export function advertiserPicked(id: string | null, values: AccessValues): string | null {
  return needsAdvertiser(values) && !id ? 'Pick an advertiser, or choose All advertisers.' : null;
}

export function toAccess(values: AccessValues): Access {
  return {
    role: values.role,
    advertiser_id: needsAdvertiser(values) ? values.advertiser_id : null,
  };
}

interface AccessFieldsProps {
  values: AccessValues;
  inputProps: UseFormReturnType<AccessValues>['getInputProps'];
  isKey?: boolean;
}

export function AccessFields({ values, inputProps, isKey }: AccessFieldsProps): ReactNode {
  const roles = Object.keys(ROLES).filter((value) => value !== 'ingest' || isKey);
  return (
    <>
      <Select
        label="Role"
        description={ROLES[values.role]}
        data={optionsOf(roles)}
        {...inputProps('role')}
      />
      {mayBeScoped(values.role) ? (
        <Radio.Group label="Access to" {...inputProps('scope')}>
          <Group mt={6}>
            <Radio value="one" label="One advertiser" />
            <Radio value="all" label="All advertisers" />
          </Group>
        </Radio.Group>
      ) : (
        <Text size="sm">This role always has access to all advertisers.</Text>
      )}
      {needsAdvertiser(values) && (
        <AdvertiserPicker
          label="Advertiser"
          placeholder="Search by name"
          description="Nothing of the others can be seen."
          clearable
          {...inputProps('advertiser_id')}
        />
      )}
    </>
  );
}

/** Pass the API's answer, so that the text says what was granted and not what was asked for. */
export function GrantedAccess({ access }: { access: Access }): ReactNode {
  const advertiser = useAdvertiser(access.advertiser_id);
  const one = advertiser
    ? `${advertiser.name} (${advertiserDetail(advertiser)})`
    : 'one advertiser';
  return (
    <Text span inherit fw={600} className="wraps">
      {inWords(access.role)}, with access to{' '}
      {access.advertiser_id ? `only ${one}` : 'all advertisers'}.
    </Text>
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
