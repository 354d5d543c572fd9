import { Alert, Anchor, Box, Button, ColorSwatch, Group, Stack, Text } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { messageOf } from '../../api/api-error';
import { Panel } from '../../ui/page';
import { Empty, Loading } from '../../ui/states';
import type { Concern } from './concern';
import { useConcerns, type ConcernSource } from './use-concerns';

export function AttentionPanel(): ReactNode {
  const sources = useConcerns();
  const concerns = sources.flatMap((source) => source.concerns);
  const failed = sources.filter(({ error }) => error);
  const isLoading = sources.some((source) => source.isLoading);
  return (
    <Panel title="Needs attention">
      <Stack gap="md">
        <NotChecked sources={failed} />
        {concerns.map((concern) => (
          <ConcernGroup key={concern.to} concern={concern} />
        ))}
        {isLoading && <Loading rows={2} />}
        {!isLoading && failed.length + concerns.length === 0 && (
          <Empty title="Nothing needs attention" icon={IconCircleCheck} color="teal" />
        )}
      </Stack>
    </Panel>
  );
}

function ConcernGroup({
  concern: { title, color, to, firstFew },
}: {
  concern: Concern;
}): ReactNode {
  return (
    <Stack gap={6} role="group" aria-label={title}>
      <Group gap={8} wrap="nowrap">
        <ColorSwatch color={`var(--mantine-color-${color}-6)`} size={8} withShadow={false} />
        <Text size="sm" fw={600} flex={1}>
          {title}
        </Text>
        <Anchor component={Link} to={to} size="sm" aria-label={`See all: ${title}`}>
          See all
        </Anchor>
      </Group>
      {firstFew.map((item, place) => (
        <Box key={place} pl={16}>
          <Anchor component={Link} to={item.to} size="sm" display="block" truncate>
            {item.subject}
          </Anchor>
          <Text size="xs" c="dimmed" lineClamp={2} className="wraps">
            {item.detail}
          </Text>
        </Box>
      ))}
    </Stack>
  );
}

function NotChecked({ sources }: { sources: ConcernSource[] }): ReactNode {
  if (sources.length === 0) return null;
  const names = sources.map(({ name }, place) => (place === 0 ? name : name.toLowerCase()));
  return (
    <Alert
      color="red"
      icon={<IconAlertTriangle />}
      title={`${new Intl.ListFormat('en-GB').format(names)} could not be checked`}
    >
      <Group justify="space-between" gap="xs">
        <Text size="sm" flex="1 1 12rem">
          {[...new Set(sources.map(({ error }) => messageOf(error)))].join(' ')}
        </Text>
        <Button
          variant="default"
          size="xs"
          onClick={() => sources.forEach(({ refetch }) => refetch())}
        >
          Try again
        </Button>
      </Group>
    </Alert>
  );
}
