import { Button, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link, useLocation, useNavigate } from 'react-router';
import { codeOf, messageOf, statusOf } from '../../api/api-error';
import { api, bodyOf, type Schemas } from '../../api/client';
import { noteSignIn } from '../../session/session';
import { Loaded } from '../../ui/states';
import { AccessLayout } from './access-layout';

export function SignInLinkPage(): ReactNode {
  const token = useLocation().hash.slice(1);
  const navigate = useNavigate();
  const { mutate, error, variables } = useMutation({
    mutationFn: (body: Schemas['RedeemSignInLinkRequest']) =>
      bodyOf(api.POST('/api/v1/session/link', { body })),
    onSuccess: (me) => {
      noteSignIn(me);
      // Replaced, so that the token leaves the browser's history.
      return navigate('/', { replace: true });
    },
  });
  // React may run an effect twice, and the link works once.
  const lastSent = useRef<string>(null);
  useEffect(() => {
    if (lastSent.current !== token) mutate({ token, keep_other_session: true });
    lastSent.current = token;
  }, [token, mutate]);

  if (codeOf(error) === 'other_user_signed_in')
    return (
      <AccessLayout
        title="Switch to another user?"
        description={`${messageOf(error)} Switching signs them out in every tab.`}
      >
        <Stack gap="xs">
          <Button onClick={() => mutate({ token })}>Switch user</Button>
          <Button component={Link} to="/" replace variant="default">
            Stay signed in
          </Button>
        </Stack>
      </AccessLayout>
    );
  if ([400, 404].includes(statusOf(error) ?? 0))
    return (
      <AccessLayout
        title="This link no longer works"
        description="It works once, for five minutes. Go back to the site that sent you here, and open your advertising from there again."
      >
        <Button component={Link} to="/" variant="default" fullWidth>
          Continue without it
        </Button>
      </AccessLayout>
    );
  return (
    <AccessLayout title="Signing you in">
      <Loaded query={{ data: undefined, error, refetch: () => variables && mutate(variables) }}>
        {() => null}
      </Loaded>
    </AccessLayout>
  );
}
