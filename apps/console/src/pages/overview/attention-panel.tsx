import { Anchor, Badge, Button, Group, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { Panel } from '../../ui/page';
import { Empty, Loaded } from '../../ui/states';
import { useConcerns, WATCHED } from './use-concerns';

const SHOWN_AT_FIRST = 5;

export function AttentionPanel({ today }: { today: string }): ReactNode {
  const query = useConcerns(today);
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <Panel
      title="Needs attention"
      description={`Overdue invoices, and the ${WATCHED} busiest and newest campaigns.`}
    >
      <Loaded query={query}>
        {(concerns) => (
          <Stack gap="xs">
            {concerns.length === 0 && (
              <Empty title="Nothing needs attention" icon={IconCircleCheck} color="teal" />
            )}
            {concerns.slice(0, shown).map(({ subject, detail, label, color, to }) => (
              <Group key={to} justify="space-between" wrap="nowrap">
                <Stack gap={0} miw={0}>
                  <Anchor component={Link} to={to} size="sm" truncate>
                    {subject}
                  </Anchor>
                  <Text size="xs" c="dimmed" lineClamp={2} className="wraps">
                    {detail}
                  </Text>
                </Stack>
                <Badge color={color}>{label}</Badge>
              </Group>
            ))}
            {concerns.length > shown && (
              <Button variant="subtle" size="xs" onClick={() => setShown(Infinity)}>
                Show {concerns.length - shown} more
              </Button>
            )}
          </Stack>
        )}
      </Loaded>
    </Panel>
  );
}
