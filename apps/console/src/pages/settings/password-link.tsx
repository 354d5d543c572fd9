import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../../api/client';
import { useAction } from '../../api/use-action';
import { formatInstant } from '../../format/dates';
import { closeDialog, showSecret } from '../../ui/dialog';
import { GrantedAccess } from './access-fields';

type User = Schemas['UserResponse'];
type PasswordLink = Schemas['PasswordLinkResponse'];

export const REPLACES_EARLIER = 'This is not emailed, and any earlier link has stopped working.';

export function createLink({ id }: User): Promise<PasswordLink> {
  return bodyOf(api.POST('/api/v1/users/{id}/password-link', { params: { path: { id } } }));
}

export function showLink(
  user: User,
  link: PasswordLink,
  note: string,
  title = 'Pass this link on',
): void {
  showSecret(
    title,
    <span className="wraps">
      <GrantedAccess access={user} /> {note} With this link, {user.email} chooses a password. It
      works once, until {formatInstant(link.expires_at)}.
    </span>,
    link.url,
  );
}

export function useNewLink(): ReturnType<typeof useAction<User, void>> {
  return useAction(async (user: User) => showLink(user, await createLink(user), REPLACES_EARLIER));
}

export function NewLinkOffer({ user }: { user: User }): ReactNode {
  const newLink = useNewLink();
  return (
    <Stack>
      <Text size="sm" className="wraps">
        The email has changed, so the earlier link has stopped working. {user.email} needs a new one
        to join.
      </Text>
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={closeDialog}>
          Later
        </Button>
        <Button loading={newLink.isPending} onClick={() => newLink.mutate(user)}>
          New invitation link
        </Button>
      </Group>
    </Stack>
  );
}
