import { Anchor, PasswordInput, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, bodyOf } from '../../api/client';
import { noteSignIn, type Me } from '../../session/session';
import { Form, required, useApiForm } from '../../ui/api-form';
import { AccessLayout } from './access-layout';

function adviceFor(returning: Me | undefined): string {
  if (!returning) return 'If another site signs you in here, go back and open this from there.';
  const how = returning.has_password
    ? 'Sign in again'
    : 'Open this again from the site that signs you in, in a new tab,';
  return `Your session has ended. ${how} to go on where you were. What you typed is kept.`;
}

export function SignInPage({ returning }: { returning?: Me }): ReactNode {
  const form = useApiForm({
    initialValues: { email: returning?.email ?? '', password: '' },
    validate: { email: required, password: required },
    submit: async (body) => noteSignIn(await bodyOf(api.POST('/api/v1/session', { body }))),
  });
  return (
    <AccessLayout title="Sign in" description={adviceFor(returning)}>
      <Form form={form} submitLabel="Sign in" wide>
        <TextInput
          label="Email"
          type="email"
          autoComplete="username"
          autoFocus
          {...form.getInputProps('email')}
        />
        <PasswordInput
          label="Password"
          autoComplete="current-password"
          {...form.getInputProps('password')}
        />
      </Form>
      <Text size="sm" mt="lg">
        <Anchor component={Link} to="/forgot-password" inherit>
          Forgot your password?
        </Anchor>
      </Text>
      {!returning && (
        <Text size="xs" c="dimmed" mt="xs">
          On a new installation, open the link that the server printed when it started.
        </Text>
      )}
    </AccessLayout>
  );
}
