import { Anchor, Box, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconChevronLeft } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { asLastVisited } from './last-visits';

export interface Titled {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

interface PageProps extends Titled {
  back?: { to: string; label: string };
  badge?: ReactNode;
}

export function Page({ title, description, actions, back, badge, children }: PageProps): ReactNode {
  return (
    <Stack gap="lg">
      <title>{`${title} · Adtill`}</title>
      <Group justify="space-between" align="flex-end">
        <Stack gap={2} miw={0}>
          {back && (
            <Anchor
              component={Link}
              {...asLastVisited(back.to)}
              size="sm"
              c="dimmed"
              className="back-link"
            >
              <IconChevronLeft size={14} aria-hidden />
              <Text span inherit lineClamp={1}>
                {back.label}
              </Text>
            </Anchor>
          )}
          <Group gap="sm">
            <Title order={1}>{title}</Title>
            {badge}
          </Group>
          {description && (
            <Text size="sm" c="dimmed" component="div">
              {description}
            </Text>
          )}
        </Stack>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}

export function Panel({ title, description, actions, children }: Partial<Titled>): ReactNode {
  return (
    <Paper component="section" withBorder className="panel">
      {(title ?? actions) && (
        <Group justify="space-between" align="flex-start" mb="md">
          <div className="panel-heading">
            {title && <Title order={2}>{title}</Title>}
            {description && (
              <Text size="sm" c="dimmed">
                {description}
              </Text>
            )}
          </div>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
      )}
      {children}
    </Paper>
  );
}

/** The characters of a figure that are legible in half a phone's width. */
const HALF_A_PHONE = 15;

/** A row of `Stat`s, two abreast on a phone unless a figure is long. */
export function Stats({ children }: { children: ReactNode }): ReactNode {
  return <div className="stats">{children}</div>;
}

export function Stat({
  label,
  value,
  children,
}: {
  label: string;
  value: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const length = typeof value === 'string' ? value.length : 1;
  return (
    <Paper withBorder className="panel stat">
      <Text size="sm" c="dimmed">
        {label}
      </Text>
      <Box
        className="stat-value"
        mod={{ long: length > HALF_A_PHONE }}
        style={{ '--length': length }}
      >
        {value}
      </Box>
      <Text size="xs" c="dimmed" component="div">
        {children}
      </Text>
    </Paper>
  );
}

/** Labels beside values. A value that is null is left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts)
        .filter(([, value]) => value !== null && value !== undefined)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
