import { Button } from '@mantine/core';
import { IconMapOff } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useRouteError } from 'react-router';
import { notifyFailed } from '../api/use-action';
import { AccessLayout } from '../pages/access/access-layout';
import { signOut } from '../session/session';
import { Page, Panel } from '../ui/page';
import { Empty, Failed } from '../ui/states';

export function NotFoundPage(): ReactNode {
  const home = (
    <Button component={Link} to="/" variant="default">
      Go to the overview
    </Button>
  );
  return (
    <Page title="Page not found">
      <Panel>
        <Empty title="Nothing is at this address" icon={IconMapOff} action={home} />
      </Panel>
    </Page>
  );
}

export function AdvertiserDeletedPage(): ReactNode {
  return (
    <AccessLayout
      title="This account has been deleted"
      description="The advertiser that you had access to no longer exists. If that is a surprise, contact the business that ran your ads."
    >
      <Button fullWidth onClick={() => void signOut().catch(notifyFailed)}>
        Sign out
      </Button>
    </AccessLayout>
  );
}

/** After an upgrade, the files of the old console are gone, and reloading fetches the new one. */
export function CrashPage(): ReactNode {
  return <Failed error={useRouteError()} retry={() => location.reload()} />;
}
