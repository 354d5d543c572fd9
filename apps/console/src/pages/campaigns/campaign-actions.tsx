import { ActionIcon, Button, Menu, type ButtonProps } from '@mantine/core';
import {
  IconArchive,
  IconBan,
  IconChartBar,
  IconDots,
  IconPlayerPause,
  IconPlayerPlay,
  IconTrash,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useMay } from '../../session/session';
import { confirm } from '../../ui/confirm';
import { singleClick } from '../../ui/single-click';
import type { Campaign } from './campaign';
import { askToSuspend } from './campaign-suspension';

/** Pauses or resumes, whichever can be done. */
export function PauseButton({
  campaign,
  compact,
  ...props
}: { campaign: Campaign; compact?: boolean } & ButtonProps): ReactNode {
  const may = useMay();
  const isPaused = campaign.status === 'paused';
  const params = { path: { id: campaign.id } };
  const { mutate, isPending } = useAction(() =>
    api.POST(isPaused ? '/api/v1/campaigns/{id}/resume' : '/api/v1/campaigns/{id}/pause', {
      params,
    }),
  );
  if (!may.editCampaigns || campaign.status === 'archived') return null;
  // Resuming would not make it run.
  if (isPaused && campaign.delivery.reason === 'suspended') return null;
  const [label, Icon] = isPaused ? ['Resume', IconPlayerPlay] : ['Pause', IconPlayerPause];
  // Not `loading`, which would disable the button and so drop the keyboard's focus.
  const button = { 'aria-busy': isPending, onClick: singleClick(() => isPending || mutate()) };
  return compact ? (
    <ActionIcon
      variant="default"
      title={label}
      aria-label={`${label} ${campaign.name}`}
      {...button}
    >
      <Icon size={16} />
    </ActionIcon>
  ) : (
    <Button variant="default" leftSection={<Icon size={16} />} {...button} {...props}>
      {label}
    </Button>
  );
}

export function MoreActions({ campaign }: { campaign: Campaign }): ReactNode {
  const may = useMay();
  const navigate = useNavigate();
  const params = { path: { id: campaign.id } };
  const archive = useAction(() => api.POST('/api/v1/campaigns/{id}/archive', { params }), {
    done: 'Campaign archived.',
  });
  const remove = useAction(() => api.DELETE('/api/v1/campaigns/{id}', { params }), {
    done: 'Campaign deleted.',
    onDone: () => navigate('/campaigns', { replace: true }),
  });
  const askToArchive = (): void =>
    confirm({
      title: `Archive ${campaign.name}?`,
      text: 'It stops for good, and can no longer be changed. Its spend stays in reports and invoices.',
      action: 'Archive',
      onConfirm: archive.mutate,
    });
  const askToDelete = (): void =>
    confirm({
      title: `Delete ${campaign.name}?`,
      text: 'This cannot be undone. A campaign that has events can only be archived.',
      action: 'Delete',
      onConfirm: remove.mutate,
    });
  return (
    <Menu position="bottom-end" shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <ActionIcon variant="default" size={36} aria-label="More actions">
          <IconDots size={16} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Item
          component={Link}
          to={`/reports?campaign=${campaign.id}`}
          leftSection={<IconChartBar size={16} />}
        >
          Open in reports
        </Menu.Item>
        {may.suspend && campaign.status !== 'archived' && !campaign.suspension && (
          <Menu.Item leftSection={<IconBan size={16} />} onClick={() => askToSuspend(campaign)}>
            Suspend
          </Menu.Item>
        )}
        {may.editCampaigns && campaign.status !== 'archived' && (
          <Menu.Item leftSection={<IconArchive size={16} />} onClick={askToArchive}>
            Archive
          </Menu.Item>
        )}
        {may.deleteCampaigns && (
          <Menu.Item color="red" leftSection={<IconTrash size={16} />} onClick={askToDelete}>
            Delete
          </Menu.Item>
        )}
      </Menu.Dropdown>
    </Menu>
  );
}
