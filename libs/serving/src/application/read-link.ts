import { NotFoundError } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { LinkKind, LinkOf, TrackingLink } from '../domain/tracking-link';
import { KeyRing } from './key-ring';

/** What a genuine token says, however old it is. */
export class ReadLink<Kind extends LinkKind = LinkKind> extends Query<LinkOf<Kind>> {
  constructor(readonly input: { readonly kind: Kind; readonly token: string }) {
    super();
  }
}

@QueryHandler(ReadLink)
export class ReadLinkHandler implements IQueryHandler<ReadLink> {
  constructor(private readonly ring: KeyRing) {}

  async execute({ input: { kind, token } }: ReadLink): Promise<TrackingLink> {
    let keys = await this.ring.current();
    // Another instance may have rotated the secret a moment ago.
    if (keys.areOlderThan(token)) keys = await this.ring.latest();
    const link = keys.open(kind, token);
    if (!link) throw new NotFoundError('link');
    return link;
  }
}
