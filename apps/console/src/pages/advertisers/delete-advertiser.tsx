import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { statusOf } from '../../api/api-error';
import { api, ifMatch } from '../../api/client';
import { Form, useApiForm } from '../../ui/api-form';
import { closeDialog, openDialog } from '../../ui/dialog';
import { pathOf, type AdvertiserProps } from './account';

export function DeleteAdvertiserButton({ advertiser }: AdvertiserProps): ReactNode {
  const open = (): void =>
    openDialog('Delete this advertiser?', <DeleteForm advertiser={advertiser} />);
  return (
    <Button variant="default" onClick={open}>
      Delete
    </Button>
  );
}

function DeleteForm({ advertiser }: AdvertiserProps): ReactNode {
  const navigate = useNavigate();
  const form = useApiForm({
    initialValues: {},
    submit: async () => {
      try {
        await api.DELETE('/api/v1/advertisers/{advertiser_id}', {
          params: { ...pathOf(advertiser), header: ifMatch(advertiser) },
        });
      } catch (error) {
        // It is gone already, as after an attempt whose answer was lost.
        if (statusOf(error) !== 404) throw error;
      }
      await navigate('/advertisers', { replace: true });
    },
    done: `${advertiser.name} was deleted`,
  });
  return (
    <Form form={form} submitLabel="Delete advertiser" onCancel={closeDialog} danger>
      <Text size="sm" className="wraps">
        This deletes <strong>{advertiser.name}</strong> and its items for good, and its users and
        keys then have nothing to open.
      </Text>
      <Text size="sm">
        An advertiser that has campaigns, or anything in its ledger, must stay. Suspend it instead.
      </Text>
    </Form>
  );
}
