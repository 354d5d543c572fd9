import { AppShell, Burger, Button, Group, NavLink, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import {
  IconBuildingBank,
  IconBuildingStore,
  IconChartBar,
  IconFileInvoice,
  IconLayoutDashboard,
  IconSettings,
  IconSpeakerphone,
  IconWallet,
} from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Outlet, NavLink as RouterLink, ScrollRestoration, useParams } from 'react-router';
import { statusOf } from '../api/api-error';
import { useAdvertiserQuery } from '../api/use-advertisers';
import { SearchButton } from '../search/search-button';
import { useMay, useMe } from '../session/session';
import { useRememberVisits } from '../ui/last-visits';
import { AccountMenu } from './account-menu';
import { Brand } from './brand';
import { AdvertiserDeletedPage } from './error-pages';
import { RefreshFailure } from './refresh-failure';

export function Shell(): ReactNode {
  const [isOpen, { toggle, close }] = useDisclosure();
  const { advertiser_id: ownAdvertiserId } = useMe();
  const { data: advertiser, error } = useAdvertiserQuery(ownAdvertiserId);
  const { id } = useParams();
  const { moveMoney } = useMay();
  useRememberVisits();
  if (statusOf(error) === 404) return <AdvertiserDeletedPage />;
  const links = [
    { to: '/', label: 'Overview', Icon: IconLayoutDashboard },
    { to: '/campaigns', label: 'Campaigns', Icon: IconSpeakerphone },
    ownAdvertiserId
      ? { to: `/advertisers/${ownAdvertiserId}`, label: 'Funds', Icon: IconWallet }
      : { to: '/advertisers', label: 'Advertisers', Icon: IconBuildingStore },
    { to: '/reports', label: 'Reports', Icon: IconChartBar },
    { to: '/invoices', label: 'Invoices', Icon: IconFileInvoice },
    ...(moveMoney ? [{ to: '/bank', label: 'Bank', Icon: IconBuildingBank }] : []),
    ...(ownAdvertiserId ? [] : [{ to: '/settings', label: 'Settings', Icon: IconSettings }]),
  ];
  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 216, breakpoint: 'sm', collapsed: { mobile: !isOpen } }}
      padding="md"
    >
      <AppShell.Header>
        <Button component="a" href="#content" className="skip-link">
          Skip to content
        </Button>
        <Group h="100%" px="md" wrap="nowrap" gap="sm">
          <Burger
            opened={isOpen}
            onClick={toggle}
            hiddenFrom="sm"
            size="sm"
            aria-label="Menu"
            aria-expanded={isOpen}
          />
          <Brand />
          <Text c="dimmed" size="sm" truncate flex={1}>
            {advertiser?.name}
          </Text>
          <SearchButton />
          <AccountMenu />
        </Group>
      </AppShell.Header>
      {/* Hidden, not only moved aside, so that Tab does not reach it on a phone. */}
      <AppShell.Navbar p="sm" aria-label="Main" visibleFrom={isOpen ? undefined : 'sm'}>
        {links.map(({ to, label, Icon }) => (
          <NavLink
            key={to}
            component={RouterLink}
            to={to}
            label={label}
            leftSection={<Icon size={18} />}
            onClick={close}
            mb={2}
          />
        ))}
      </AppShell.Navbar>
      <AppShell.Main>
        <div id="content" className="content" tabIndex={-1}>
          <RefreshFailure />
          {/* Keyed, so that nothing typed or chosen for one record stays for the next. */}
          <Outlet key={id} />
        </div>
      </AppShell.Main>
      <ScrollRestoration />
    </AppShell>
  );
}
