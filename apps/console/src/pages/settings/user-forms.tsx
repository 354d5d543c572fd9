import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bodyOf, ifMatch, type Schemas } from '../../api/client';
import { notifyDone } from '../../api/use-action';
import { useEmailIsOn } from '../../api/use-email';
import { Form, required, useApiForm, useEditForm, type ApiForm } from '../../ui/api-form';
import { closeDialog, openDialog, useIsOnScreen } from '../../ui/dialog';
import {
  AccessFields,
  advertiserPicked,
  GrantedAccess,
  toAccess,
  toAccessValues,
  type AccessValues,
} from './access-fields';
import { createLink, NewLinkOffer, REPLACES_EARLIER, showLink } from './password-link';
import { useTries } from './use-tries';

type User = Schemas['UserResponse'];
type UserValues = AccessValues & { name: string; email: string };

const PATH = '/api/v1/users/{id}';
const RULES = {
  validate: { name: required, email: required, advertiser_id: advertiserPicked },
  conflicts: { email_taken: 'email', last_admin: 'role' },
};
const SAVED_EARLIER = 'The invitation was saved at your earlier try.';

function toValues(user?: User): UserValues {
  return { name: user?.name ?? '', email: user?.email ?? '', ...toAccessValues(user, 'viewer') };
}

function toBody(values: UserValues): Omit<Schemas['InviteUserRequest'], 'id'> {
  return { name: values.name, email: values.email, ...toAccess(values) };
}

function readUser(id: string): Promise<User> {
  return bodyOf(api.GET(PATH, { params: { path: { id } } }));
}

export function InviteForm(): ReactNode {
  const isEmailOn = useEmailIsOn() === true;
  const tries = useTries();

  const invite = async (values: UserValues): Promise<() => void> => {
    const user = await tries.send((id) =>
      bodyOf(api.POST('/api/v1/users', { body: { id, ...toBody(values) } })),
    );
    return () =>
      isEmailOn
        ? showLink(
            user,
            user.link,
            'You can also pass a link on yourself.',
            'The invitation is on its way',
          )
        : showLink(user, user.link, 'This is not emailed.');
  };

  /** Gives the user of an unanswered try what the form holds now. */
  const complete = async (earlier: User, values: UserValues): Promise<() => void> => {
    const params = { path: { id: earlier.id }, header: ifMatch(earlier) };
    const user = await bodyOf(api.PATCH(PATH, { params, body: toBody(values) }));
    // A new link would end the one that has been emailed.
    if (isEmailOn && user.email === earlier.email)
      return () => {
        closeDialog();
        notifyDone(
          <>
            {SAVED_EARLIER} It goes to {user.email} by email. <GrantedAccess access={user} />
          </>,
        );
      };
    const link = await createLink(user);
    return () => showLink(user, link, `${SAVED_EARLIER} ${REPLACES_EARLIER}`);
  };

  const form = useApiForm({
    ...RULES,
    initialValues: toValues(),
    submit: async (values) => {
      const [earlier] = await tries.withEarlier(readUser);
      return earlier ? complete(earlier, values) : invite(values);
    },
    onDone: (showOutcome) => showOutcome(),
  });
  return (
    <Form form={form} submitLabel="Create invitation" onCancel={closeDialog}>
      <UserFields form={form} />
    </Form>
  );
}

export function EditUserForm({ user }: { user: User }): ReactNode {
  const path = { id: user.id };
  const isOnScreen = useIsOnScreen();
  const form = useEditForm({
    ...RULES,
    record: user,
    read: () => readUser(user.id),
    toValues,
    toBody,
    save: (body, header) => bodyOf(api.PATCH(PATH, { params: { path, header }, body })),
    onDone: (saved) => {
      notifyDone(
        <>
          User saved. <GrantedAccess access={saved} />
        </>,
      );
      if (!isOnScreen()) return;
      closeDialog();
      if (saved.status === 'invited' && saved.email !== user.email)
        openDialog('Make a new invitation link?', <NewLinkOffer user={saved} />);
    },
  });
  const warning =
    user.invitation_expires_at &&
    'Changing it ends their invitation link. You can then make a new one.';
  return (
    <Form form={form} submitLabel="Save" onCancel={closeDialog}>
      <UserFields form={form} aboutEmail={warning} />
    </Form>
  );
}

function UserFields({
  form,
  aboutEmail,
}: {
  form: ApiForm<UserValues>;
  aboutEmail?: string | null;
}): ReactNode {
  return (
    <>
      <TextInput label="Name" autoComplete="off" data-autofocus {...form.getInputProps('name')} />
      <TextInput
        label="Email"
        type="email"
        autoComplete="off"
        description={aboutEmail}
        {...form.getInputProps('email')}
      />
      <AccessFields values={form.values} inputProps={form.getInputProps} />
    </>
  );
}
