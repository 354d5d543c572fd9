import { parseField } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { parseToken } from '../../domain/link';
import { Links, type OpenedLink } from './links';

export class InspectLink extends Query<OpenedLink> {
  constructor(readonly input: { readonly token: string }) {
    super();
  }
}

@QueryHandler(InspectLink)
export class InspectLinkHandler implements IQueryHandler<InspectLink> {
  constructor(private readonly links: Links) {}

  async execute({ input }: InspectLink): Promise<OpenedLink> {
    return this.links.open(parseField('token', input.token, parseToken));
  }
}
