import { Anchor, PasswordInput, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, bodyOf } from '../../api/client';
import { switchTo } from '../../session/session';
import { Form, required, useApiForm } from '../../ui/api-form';
import { AccessLayout } from './access-layout';

export function SignInPage(): ReactNode {
  const form = useApiForm({
    initialValues: { email: '', password: '' },
    validate: { email: required, password: required },
    submit: async (body) => switchTo(await bodyOf(api.POST('/api/v1/session', { body }))),
  });
  return (
    <AccessLayout
      title="Sign in"
      description="If another site signs you in here, go back and open this from there."
    >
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
      <Text size="xs" c="dimmed" mt="xs">
        On a new installation, open the link that the server printed when it started.
      </Text>
    </AccessLayout>
  );
}
