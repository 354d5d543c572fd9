interface Access {
  user_id: string | null;
  role: string;
  advertiser_id: string | null;
}

let owner: string | null = null;

/** The user and the access for which this page was drawn, as the server compares them. */
export function screenOwner(): string | null {
  return owner;
}

/**
 * The first claim holds until the page is loaded again, so nothing that one person began can be
 * sent as another. Says whether the screen is theirs.
 */
export function claimScreen({ user_id: id, role, advertiser_id: advertiserId }: Access): boolean {
  const claimant = [`user:${id ?? ''}`, role, advertiserId ?? 'all'].join(' ');
  owner ??= claimant;
  return owner === claimant;
}
