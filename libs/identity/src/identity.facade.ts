import type { Caller, Id } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Authenticate } from './application/api-keys/authenticate';
import { CreateFirstAdminKey } from './application/api-keys/create-first-admin-key';
import { AddPasswordLinks } from './application/links/add-password-links';
import { CreateFirstAdminLink } from './application/links/create-first-admin-link';
import { AuthenticateSession } from './application/sessions/authenticate-session';
import {
  IdentityPort,
  type PasswordLink,
  type PasswordLinkPurpose,
  type RequestHeaders,
} from './identity.port';
import { Cookies } from './presentation/cookies';
import { Site } from './presentation/site';

@Injectable()
export class IdentityFacade implements IdentityPort {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly cookies: Cookies,
    private readonly site: Site,
  ) {}

  authenticate(secret: string): Promise<Caller | null> {
    return this.queries.execute(new Authenticate({ secret }));
  }

  async authenticateBrowser(method: string, headers: RequestHeaders): Promise<Caller | null> {
    const token = this.cookies.read('session', headers);
    if (token === null) return null;
    if (method !== 'GET' && method !== 'HEAD') this.site.assertOwnPage(headers);
    return this.queries.execute(new AuthenticateSession({ token }));
  }

  async createFirstAdminLink(listeningPort?: number): Promise<string | null> {
    const link = await this.commands.execute(new CreateFirstAdminLink());
    return link && this.site.welcomeUrl(link.token, listeningPort);
  }

  async addPasswordLinks(
    userIds: readonly Id[],
    purpose: PasswordLinkPurpose,
  ): Promise<PasswordLink[]> {
    const links = await this.commands.execute(new AddPasswordLinks({ userIds, purpose }));
    return links.map(({ user, token, expiresAt }) => ({
      userId: user.id,
      name: user.name,
      email: user.email,
      url: this.site.welcomeUrl(token),
      expiresAt: expiresAt.toISOString(),
    }));
  }

  createFirstAdminKey(): Promise<string | null> {
    return this.commands.execute(new CreateFirstAdminKey());
  }
}
