import { Anchor, Button, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/client';
import { useEmailIsOn } from '../../api/use-email';
import { Form, required, useApiForm } from '../../ui/api-form';
import { AccessLayout } from './access-layout';

export function ForgotPasswordPage(): ReactNode {
  const isEmailOn = useEmailIsOn();
  const [askedFor, setAskedFor] = useState<string | null>(null);
  const form = useApiForm({
    initialValues: { email: '' },
    validate: { email: required },
    submit: async (body) => {
      await api.POST('/api/v1/welcome/forgot-password', { body });
      return body.email.trim();
    },
    onDone: setAskedFor,
  });
  if (isEmailOn === false)
    return (
      <Notice title="You need a link">
        Email is not set up here, so an admin makes you a link for choosing a new password. If you
        are the only admin, run “adtill users link” with your email address on the server.
      </Notice>
    );
  if (askedFor !== null)
    return (
      <Notice title="Check your email">
        {`If ${askedFor} has a password here, a link for choosing a new one is on its way. If none comes, look in your spam folder, or ask again in five minutes.`}
      </Notice>
    );
  return (
    <AccessLayout
      title="Forgot your password?"
      description="We will email you a link for choosing a new one."
    >
      <Form form={form} submitLabel="Send link" wide>
        <TextInput
          label="Email"
          type="email"
          autoComplete="username"
          autoFocus
          {...form.getInputProps('email')}
        />
      </Form>
      <Text size="sm" mt="lg">
        <Anchor component={Link} to="/" inherit>
          Back to sign-in
        </Anchor>
      </Text>
    </AccessLayout>
  );
}

function Notice({ title, children }: { title: string; children: string }): ReactNode {
  return (
    <AccessLayout title={title} description={children}>
      <Button component={Link} to="/" fullWidth>
        Back to sign-in
      </Button>
    </AccessLayout>
  );
}
