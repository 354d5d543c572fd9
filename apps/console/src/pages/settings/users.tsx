import { Badge, Button, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../../api/client';
import { notifyDone, useAction } from '../../api/use-action';
import { useAdvertisers } from '../../api/use-advertisers';
import { useEmailIsOn } from '../../api/use-email';
import { formatInstant } from '../../format/dates';
import { inWords } from '../../format/names';
import { Form, required, useApiForm } from '../../ui/api-form';
import { confirm } from '../../ui/confirm';
import { closeDialog, openDialog, showSecret } from '../../ui/dialog';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { RowMenu } from '../../ui/row-menu';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import {
  AccessCell,
  AccessFields,
  advertiserPicked,
  GrantedAccess,
  toAccess,
  toAccessValues,
} from './access-fields';

type User = Schemas['UserResponse'];

export function Users(): ReactNode {
  const paged = usePaged(['users'], (query) => api.GET('/api/v1/users', { params: { query } }));
  const advertisers = useAdvertisers(paged.rows);
  const makeLink = useAction(async (user: User) =>
    showLink(
      user,
      await bodyOf(
        api.POST('/api/v1/users/{id}/password-link', { params: { path: { id: user.id } } }),
      ),
    ),
  );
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
        <Button onClick={() => openDialog('Invite a user', <UserForm />)}>Invite user</Button>
      }

      paged={paged}
      columns={[
        { header: 'User', cell: (row) => <TwoLines below={row.email}>{row.name}</TwoLines> },
        {
          header: 'Access',
          cell: (row) => <AccessCell access={row} advertisers={advertisers} />,
        },
        {
          header: 'Status',
          from: 'sm',
          cell: ({ status }) => (
            <Badge color={status === 'active' ? 'teal' : 'yellow'}>{inWords(status)}</Badge>
          ),
        },
        {
          header: 'Actions',
          hideHeader: true,
          width: 48,
          cell: (row) => (
            <RowMenu
              name={row.name}
              actions={[
                { label: 'Edit', run: () => openDialog('Edit user', <UserForm user={row} />) },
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

function showLink(
  user: User,
  link: Schemas['PasswordLinkResponse'],
  { isEmailed } = { isEmailed: false },
): void {
  showSecret(
    isEmailed ? 'The invitation is on its way' : 'Pass this link on',
    <>
      <GrantedAccess access={user} />{' '}
      {isEmailed ? 'You can also pass a link on yourself.' : 'This is not emailed.'} With this link,{' '}
      {user.email} chooses a password. It works once, until {formatInstant(link.expires_at)}.
    </>,
    link.url,
  );
}

function UserForm({ user }: { user?: User }): ReactNode {
  const { name = '', email = '' } = user ?? {};
  const isEmailed = useEmailIsOn() === true;
  const form = useApiForm({
    initialValues: { name, email, ...toAccessValues(user, 'viewer') },
    validate: { name: required, email: required, advertiser_id: advertiserPicked },
    conflicts: { email_taken: 'email', last_admin: 'role' },
    submit: async (values) => {
      const body = { name: values.name, email: values.email, ...toAccess(values) };
      if (!user) return bodyOf(api.POST('/api/v1/users', { body }));
      const params = { path: { id: user.id } };
      const saved = await bodyOf(api.PATCH('/api/v1/users/{id}', { params, body }));
      notifyDone(
        <>
          User saved. <GrantedAccess access={saved} />
        </>,
      );
      return null;
    },
    onDone: (invited) => (invited ? showLink(invited, invited.link, { isEmailed }) : closeDialog()),
  });
  return (
    <Form form={form} submitLabel={user ? 'Save' : 'Create invitation'} onCancel={closeDialog}>
      <TextInput label="Name" autoComplete="off" data-autofocus {...form.getInputProps('name')} />
      <TextInput label="Email" type="email" autoComplete="off" {...form.getInputProps('email')} />
      <AccessFields values={form.values} inputProps={form.getInputProps} />
    </Form>
  );
}
