import { NotFoundError, type Caller } from '@adtill/kernel';
import { Allow, CurrentCaller, Open, Operation, READERS } from '@adtill/platform';
import { Body, Controller, Delete, Get, Post, Put, Req, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { InspectLink } from '../application/links/inspect-link';
import { RedeemLink } from '../application/links/redeem-link';
import { AuthenticateSession } from '../application/sessions/authenticate-session';
import { ChangePassword } from '../application/sessions/change-password';
import type { SignedIn } from '../application/sessions/sessions';
import { SignIn } from '../application/sessions/sign-in';
import { SignOut } from '../application/sessions/sign-out';
import { RedeemSignInLink } from '../application/sign-in-links/redeem-sign-in-link';
import { FindCallingUser } from '../application/users/find-calling-user';
import { Cookies } from './cookies';
import {
  ChangePasswordRequest,
  InspectLinkRequest,
  MeResponse,
  RedeemLinkRequest,
  RedeemSignInLinkRequest,
  showCaller,
  showMe,
  showWelcome,
  SignInRequest,
  WelcomeResponse,
} from './session.dto';
import { Site } from './site';

const AnyCaller = (): MethodDecorator => Allow([...READERS, 'ingest'], { advertiserScoped: true });
const Reply = (): ParameterDecorator => Res({ passthrough: true });

@Controller('api/v1')
export class SessionController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly cookies: Cookies,
    private readonly site: Site,
  ) {}

  @Post('session')
  @Open()
  @Operation('Sign in, and get a cookie', { gives: MeResponse, refuses: [429] })
  async signIn(
    @Body() { email, password }: SignInRequest,
    @Reply() reply: FastifyReply,
  ): Promise<MeResponse> {
    const { headers } = reply.request;
    this.site.assertOwnPage(headers);
    const browserMark = this.cookies.read('browser', headers);
    return this.finishSignIn(
      reply,
      await this.commands.execute(new SignIn({ email, password, browserMark })),
    );
  }

  /** A POST, so that a scanner or a preview that fetches the link does not use it up. */
  @Post('session/link')
  @Open()
  @Operation('Sign in through a sign-in link, and get a cookie', {
    gives: MeResponse,
    refuses: [404, 409],
  })
  async signInByLink(
    @Body() { token, keep_other_session: keeps }: RedeemSignInLinkRequest,
    @Reply() reply: FastifyReply,
  ): Promise<MeResponse> {
    const { headers } = reply.request;
    this.site.assertOwnPage(headers);
    const session = keeps ? this.cookies.read('session', headers) : null;
    const onlyFor =
      session === null
        ? null
        : await this.queries.execute(new AuthenticateSession({ token: session }));
    return this.finishSignIn(
      reply,
      await this.commands.execute(new RedeemSignInLink({ token, onlyFor })),
    );
  }

  @Delete('session')
  @AnyCaller()
  @Operation('Sign out', { refuses: [404] })
  async signOut(@Reply() reply: FastifyReply): Promise<void> {
    const token = this.cookies.read('session', reply.request.headers);
    if (token === null) throw new NotFoundError('session');
    await this.commands.execute(new SignOut({ token }));
    this.cookies.signOut(reply);
  }

  @Get('me')
  @AnyCaller()
  @Operation('Show who is calling', { gives: MeResponse })
  async me(@CurrentCaller() caller: Caller): Promise<MeResponse> {
    const user = await this.queries.execute(new FindCallingUser({ caller }));
    return user ? showMe(user) : showCaller(caller);
  }

  @Put('me/password')
  @AnyCaller()
  @Operation('Change your password, and sign out everywhere else', { refuses: [429] })
  async changePassword(
    @Body() body: ChangePasswordRequest,
    @CurrentCaller() caller: Caller,
    @Reply() reply: FastifyReply,
  ): Promise<void> {
    const { current_password: currentPassword, new_password: newPassword } = body;
    this.cookies.signIn(
      reply,
      await this.commands.execute(new ChangePassword({ caller, currentPassword, newPassword })),
    );
  }

  /** A POST, so that the token is in no URL and so in no log. */
  @Post('welcome/inspect')
  @Open()
  @Operation('Show what a one-time link is for', { gives: WelcomeResponse, refuses: [404] })
  async inspectLink(@Body() { token }: InspectLinkRequest): Promise<WelcomeResponse> {
    return showWelcome(await this.queries.execute(new InspectLink({ token })));
  }

  @Post('welcome/redeem')
  @Open()
  @Operation('Choose a password through a one-time link, and sign in', {
    gives: MeResponse,
    refuses: [404, 409],
  })
  async redeemLink(
    @Body() body: RedeemLinkRequest,
    @Req() { headers }: FastifyRequest,
    @Reply() reply: FastifyReply,
  ): Promise<MeResponse> {
    this.site.assertOwnPage(headers);
    const { token, password, email = null, name = null } = body;
    return this.finishSignIn(
      reply,
      await this.commands.execute(new RedeemLink({ token, password, email, name })),
    );
  }

  /**
   * Ends the browser's earlier session, because its cookie is replaced and nobody could sign out of
   * it.
   */
  private async finishSignIn(reply: FastifyReply, signedIn: SignedIn): Promise<MeResponse> {
    const token = this.cookies.read('session', reply.request.headers);
    if (token !== null) await this.commands.execute(new SignOut({ token }));
    this.cookies.signIn(reply, signedIn);
    return showMe(signedIn.user);
  }
}
