import { useEffect, useState, type ReactNode } from 'react';
import { refreshAll } from '../api/query-client';
import { claimScreen } from '../api/screen-owner';
import { SignInPage } from '../pages/access/sign-in-page';
import { MeContext, startOver, useSession, type Me } from '../session/session';
import { DialogProvider } from '../ui/dialog';
import { Failed } from '../ui/states';
import { UnansweredActions } from '../ui/unanswered-actions';
import { Shell } from './shell';

/**
 * Signing in happens in place, so that a bookmark leads where it was meant to. When a session ends,
 * the page is hidden but kept, with whatever was typed, for the same person to come back to.
 */
export function SignedIn(): ReactNode {
  const { data: me, error, refetch } = useSession();
  const [owner, setOwner] = useState<Me | null>(null);
  if (me && !claimScreen(me)) return <ClearScreen isSamePerson={me.user_id === owner?.user_id} />;
  if (me && me !== owner) setOwner(me);
  if (me === undefined && !owner) return error && <Failed error={error} retry={refetch} />;
  if (!owner) return !me && <SignInPage />;
  return (
    <>
      {!me && <SignInAgain owner={owner} />}
      <div hidden={!me}>
        <MeContext value={owner}>
          <DialogProvider isCovered={!me}>
            <Shell />
            <UnansweredActions />
          </DialogProvider>
        </MeContext>
      </div>
    </>
  );
}

function SignInAgain({ owner }: { owner: Me }): ReactNode {
  // Whatever was refused in the meantime is read again once the page is back.
  useEffect(() => () => void refreshAll(), []);
  return (
    <div className="sign-in-again">
      <SignInPage returning={owner} />
    </div>
  );
}

/** Somebody whose access has changed stays at the address. Another person starts at the overview. */
function ClearScreen({ isSamePerson }: { isSamePerson: boolean }): ReactNode {
  useEffect(() => (isSamePerson ? location.reload() : startOver()), [isSamePerson]);
  return <div className="screen-cleared" />;
}
