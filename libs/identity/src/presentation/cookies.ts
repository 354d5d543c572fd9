import { DAY_MS } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { parse, serialize } from 'cookie';
import type { FastifyReply } from 'fastify';
import { SESSION_LIFETIME_MS, type SignedIn } from '../application/sessions/sessions';
import type { RequestHeaders } from '../identity.port';
import { Site } from './site';

const BROWSER_MARK_LIFETIME_MS = 365 * DAY_MS;

type CookieKind = 'session' | 'browser';

@Injectable()
export class Cookies {
  constructor(private readonly site: Site) {}

  read(kind: CookieKind, { cookie }: RequestHeaders): string | null {
    return typeof cookie === 'string' ? (parse(cookie)[this.nameOf(kind)] ?? null) : null;
  }

  signIn(reply: FastifyReply, { token, browserMark }: SignedIn): void {
    this.write(reply, 'session', token, SESSION_LIFETIME_MS);
    this.write(reply, 'browser', browserMark, BROWSER_MARK_LIFETIME_MS);
  }

  signOut(reply: FastifyReply): void {
    this.write(reply, 'session', '', 0);
  }

  private write(reply: FastifyReply, kind: CookieKind, value: string, lifetimeMs: number): void {
    const cookie = serialize(this.nameOf(kind), value, {
      // Other applications on the same host must not be sent the session.
      path: this.site.path,
      httpOnly: true,
      sameSite: 'strict',
      secure: this.site.isHttps,
      maxAge: lifetimeMs / 1_000,
    });
    reply.header('set-cookie', cookie);
  }

  /** `__Host-` keeps a sibling subdomain from planting a cookie, but needs https and the path `/`. */
  private nameOf(kind: CookieKind): string {
    const prefix = this.site.path === '/' ? '__Host-' : '__Secure-';
    return `${this.site.isHttps ? prefix : ''}adtill_${kind}`;
  }
}
