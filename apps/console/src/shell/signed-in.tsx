import { ModalsProvider } from '@mantine/modals';
import type { ReactNode } from 'react';
import { SignInPage } from '../pages/access/sign-in-page';
import { MeContext, useSession } from '../session/session';
import { Failed } from '../ui/states';
import { Shell } from './shell';

/** Signing in happens in place, so that a bookmark leads where it was meant to. */
export function SignedIn(): ReactNode {
  const { data: me, error, refetch } = useSession();
  if (me === undefined) return error && <Failed error={error} retry={refetch} />;
  if (me === null) return <SignInPage />;
  return (
    <MeContext value={me} key={me.user_id}>
      <ModalsProvider>
        <Shell />
      </ModalsProvider>
    </MeContext>
  );
}
