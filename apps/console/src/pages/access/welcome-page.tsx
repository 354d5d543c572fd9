import { Alert, Button, PasswordInput, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { statusOf } from '../../api/api-error';
import { api, bodyOf, type Schemas } from '../../api/client';
import { noteSignIn, useSession } from '../../session/session';
import { Form, required, useApiForm } from '../../ui/api-form';
import { Loaded } from '../../ui/states';
import { AccessLayout } from './access-layout';

type Welcome = Schemas['WelcomeResponse'];

export function WelcomePage(): ReactNode {
  const token = useLocation().hash.slice(1);
  const link = useQuery({
    queryKey: ['welcome', token],
    queryFn: () => bodyOf(api.POST('/api/v1/welcome/inspect', { body: { token } })),
    // Once the link has been used, asking again would only find it spent.
    staleTime: 'static',
  });
  if (link.data) return <ChoosePassword key={token} token={token} link={link.data} />;
  if ([400, 404].includes(statusOf(link.error) ?? 0))
    return (
      <AccessLayout
        title="This link no longer works"
        description="It has been used, has expired or was not copied whole. For a new one, use “Forgot your password?” on the sign-in page, or ask whoever sent it."
      >
        <Button component={Link} to="/" fullWidth>
          Go to sign-in
        </Button>
      </AccessLayout>
    );
  return (
    <AccessLayout title="Welcome">
      <Loaded query={link}>{() => null}</Loaded>
    </AccessLayout>
  );
}

function wordsFor({ purpose, name }: Welcome): {
  title: string;
  description: string;
  action: string;
} {
  if (name === null)
    return {
      title: 'Set up Adtill',
      description: 'You will be the first admin, and can invite the others.',
      action: 'Create account',
    };
  if (purpose === 'invitation')
    return {
      title: `Welcome, ${name}`,
      description: 'Choose a password to finish setting up your account.',
      action: 'Set password',
    };
  return {
    title: 'Choose a new password',
    description: 'This signs you out everywhere else.',
    action: 'Set password',
  };
}

function ChoosePassword({ token, link }: { token: string; link: Welcome }): ReactNode {
  const navigate = useNavigate();
  const isFirst = link.email === null;
  const other = useSession().data?.email;
  const { action, ...words } = wordsFor(link);
  const form = useApiForm({
    initialValues: { name: link.name ?? '', email: link.email ?? '', password: '' },
    validate: { name: required, email: required, password: required },
    submit: ({ password, ...person }) =>
      bodyOf(
        api.POST('/api/v1/welcome/redeem', { body: { token, password, ...(isFirst && person) } }),
      ),
    onDone: (me) => {
      noteSignIn(me);
      // Replaced, so that the token leaves the browser's history.
      return navigate('/', { replace: true });
    },
  });
  return (
    <AccessLayout {...words}>
      <Form form={form} submitLabel={action} wide>
        {other && other !== link.email && !form.submission.isPending && (
          <Alert color="yellow">This signs {other} out of this browser.</Alert>
        )}
        {isFirst && (
          <TextInput label="Name" autoComplete="name" autoFocus {...form.getInputProps('name')} />
        )}
        <TextInput
          label="Email"
          type="email"
          autoComplete="username"
          readOnly={!isFirst}
          variant={isFirst ? 'default' : 'filled'}
          {...form.getInputProps('email')}
        />
        <PasswordInput
          label="Password"
          description="At least 12 characters."
          autoComplete="new-password"
          autoFocus={!isFirst}
          {...form.getInputProps('password')}
        />
      </Form>
    </AccessLayout>
  );
}
