import { Badge, Box, Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useAdvertisers } from '../../api/use-advertisers';
import { formatInstant } from '../../format/dates';
import { confirm } from '../../ui/confirm';
import { openDialog } from '../../ui/dialog';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { RowMenu } from '../../ui/row-menu';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { AccessCell } from './access-fields';
import { useNewLink } from './password-link';
import { EditUserForm, InviteForm } from './user-forms';

type User = Schemas['UserResponse'];

export function Users(): ReactNode {
  const paged = usePaged(['users'], (query) => api.GET('/api/v1/users', { params: { query } }));
  const advertisers = useAdvertisers(paged.rows);
  const makeLink = useNewLink();
  const remove = useAction(
    ({ id }: User) => api.DELETE('/api/v1/users/{id}', { params: { path: { id } } }),
    { done: 'User removed' },
  );
  const askToRemove = (user: User): void =>
    confirm({
      title: `Remove ${user.name}?`,
      text: 'They are signed out at once. What they did stays in the audit trail.',
      action: 'Remove user',
      onConfirm: () => remove.mutate(user),
    });
  return (
    <PagedPanel
      title="Users"
      description="People who can sign in, your advertisers’ among them."
      actions={
        <Button onClick={() => openDialog('Invite a user', <InviteForm />)}>Invite user</Button>
      }
      paged={paged}
      columns={[
        { header: 'User', cell: (row) => <UserCell user={row} /> },
        {
          header: 'Access',
          cell: (row) => <AccessCell access={row} advertisers={advertisers} />,
        },
        { header: 'Status', from: 'sm', cell: (row) => <Status user={row} /> },
        {
          header: 'Actions',
          hideHeader: true,
          width: 48,
          cell: (row) => (
            <RowMenu
              name={row.name}
              actions={[
                { label: 'Edit', run: () => openDialog('Edit user', <EditUserForm user={row} />) },
                {
                  label: row.status === 'invited' ? 'New invitation link' : 'Password reset link',
                  run: () => makeLink.mutate(row),
                },
                { label: 'Remove', danger: true, run: () => askToRemove(row) },
              ]}
            />
          ),
        },
      ]}
      empty={<Empty title="No users" />}
    />
  );
}

function UserCell({ user }: { user: User }): ReactNode {
  return (
    <>
      <TwoLines below={user.email}>{user.name}</TwoLines>
      {user.status === 'invited' && (
        <Box hiddenFrom="sm" mt={4}>
          <Status user={user} />
        </Box>
      )}
    </>
  );
}

function Status({ user: { status, invitation_expires_at: expiresAt } }: { user: User }): ReactNode {
  if (status === 'active') return <Badge color="teal">Active</Badge>;
  return (
    <TwoLines
      below={expiresAt ? `Until ${formatInstant(expiresAt)}` : 'Needs a new invitation link'}
    >
      <Badge color={expiresAt ? 'yellow' : 'red'}>{expiresAt ? 'Invited' : 'Expired'}</Badge>
    </TwoLines>
  );
}
