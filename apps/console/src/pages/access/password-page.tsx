import { Box, PasswordInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../../api/client';
import { Form, required, useApiForm } from '../../ui/api-form';
import { Page, Panel } from '../../ui/page';

export function PasswordPage(): ReactNode {
  const navigate = useNavigate();
  const form = useApiForm({
    initialValues: { current_password: '', new_password: '' },
    validate: { current_password: required, new_password: required },
    submit: (body) => api.PUT('/api/v1/me/password', { body }),
    done: 'Your password has been changed.',
    onDone: () => navigate('/'),
  });
  return (
    <Page title="Change password" description="This signs you out everywhere else.">
      <Box maw={460}>
        <Panel>
          <Form form={form} submitLabel="Change password">
            <PasswordInput
              label="Current password"
              autoComplete="current-password"
              {...form.getInputProps('current_password')}
            />
            <PasswordInput
              label="New password"
              description="At least 12 characters."
              autoComplete="new-password"
              {...form.getInputProps('new_password')}
            />
          </Form>
        </Panel>
      </Box>
    </Page>
  );
}
