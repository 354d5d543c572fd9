import { ContextStorage, outboxProvider } from '@adtill/platform';
import { Module, type DynamicModule } from '@nestjs/common';
import { ApiKeyStore } from './application/api-keys/api-key.store';
import { AuthenticateHandler } from './application/api-keys/authenticate';
import { CreateApiKeyHandler } from './application/api-keys/create-api-key';
import { CreateFirstAdminKeyHandler } from './application/api-keys/create-first-admin-key';
import { ListApiKeysHandler } from './application/api-keys/list-api-keys';
import { RevokeApiKeyHandler } from './application/api-keys/revoke-api-key';
import { ForgetExpiredHandler } from './application/forget-expired';
import { AddPasswordLinksHandler } from './application/links/add-password-links';
import { CreateFirstAdminLinkHandler } from './application/links/create-first-admin-link';
import { CreatePasswordLinkHandler } from './application/links/create-password-link';
import { InspectLinkHandler } from './application/links/inspect-link';
import { LinkStore } from './application/links/link.store';
import { Links } from './application/links/links';
import { RedeemLinkHandler } from './application/links/redeem-link';
import { RequestPasswordResetHandler } from './application/resets/request-password-reset';
import { ResetRequestStore } from './application/resets/reset-request.store';
import { ReviewResetRequestsHandler } from './application/resets/review-reset-requests';
import { Secrets } from './application/secrets';
import { AttemptStore } from './application/sessions/attempt.store';
import { AuthenticateSessionHandler } from './application/sessions/authenticate-session';
import { ChangePasswordHandler } from './application/sessions/change-password';
import { FailedSignInStore } from './application/sessions/failed-sign-in.store';
import { PasswordCheck } from './application/sessions/password-check';
import { PasswordHasher } from './application/sessions/password-hasher';
import { ReportFailedSignInsHandler } from './application/sessions/report-failed-sign-ins';
import { SessionStore } from './application/sessions/session.store';
import { Sessions } from './application/sessions/sessions';
import { SignInHandler } from './application/sessions/sign-in';
import { SignOutHandler } from './application/sessions/sign-out';
import { CreateSignInLinkHandler } from './application/sign-in-links/create-sign-in-link';
import { RedeemSignInLinkHandler } from './application/sign-in-links/redeem-sign-in-link';
import { SignInLinkStore } from './application/sign-in-links/sign-in-link.store';
import { ChangeUserHandler } from './application/users/change-user';
import { FindCallingUserHandler } from './application/users/find-calling-user';
import { GetUserHandler } from './application/users/get-user';
import { InviteUserHandler } from './application/users/invite-user';
import { ListUsersHandler } from './application/users/list-users';
import { RemoveUserHandler } from './application/users/remove-user';
import { UserViews } from './application/users/user-views';
import { UserStore } from './application/users/user.store';
import { IdentityFacade } from './identity.facade';
import { IdentityPort } from './identity.port';
import { identityStorage, outbox } from './identity.storage';
import { ApiKeysController } from './presentation/api-keys.controller';
import { Cookies } from './presentation/cookies';
import { ForgetExpiredJob } from './presentation/forget-expired.job';
import { ForgotPasswordController } from './presentation/forgot-password.controller';
import { KeysCli } from './presentation/keys.cli';
import { ReportFailedSignInsJob } from './presentation/report-failed-sign-ins.job';
import { ReviewResetRequestsJob } from './presentation/review-reset-requests.job';
import { SessionController } from './presentation/session.controller';
import { SignInLinksController } from './presentation/sign-in-links.controller';
import { Site, type SiteOptions } from './presentation/site';
import { UsersCli } from './presentation/users.cli';
import { UsersController } from './presentation/users.controller';
import { Argon2Hasher } from './store/argon2-hasher';
import { PgApiKeyStore } from './store/pg-api-key.store';
import { PgAttemptStore } from './store/pg-attempt.store';
import { PgFailedSignInStore } from './store/pg-failed-sign-in.store';
import { PgLinkStore } from './store/pg-link.store';
import { PgResetRequestStore } from './store/pg-reset-request.store';
import { PgSessionStore } from './store/pg-session.store';
import { PgSignInLinkStore } from './store/pg-sign-in-link.store';
import { PgUserStore } from './store/pg-user.store';
import { RandomSecrets } from './store/random-secrets';

@Module({
  controllers: [
    ApiKeysController,
    ForgotPasswordController,
    SessionController,
    SignInLinksController,
    UsersController,
  ],
  providers: [
    { provide: IdentityPort, useClass: IdentityFacade },
    { provide: ContextStorage, useValue: identityStorage },
    outboxProvider(outbox),
    { provide: ApiKeyStore, useClass: PgApiKeyStore },
    { provide: UserStore, useClass: PgUserStore },
    { provide: SessionStore, useClass: PgSessionStore },
    { provide: FailedSignInStore, useClass: PgFailedSignInStore },
    { provide: LinkStore, useClass: PgLinkStore },
    { provide: SignInLinkStore, useClass: PgSignInLinkStore },
    { provide: AttemptStore, useClass: PgAttemptStore },
    { provide: ResetRequestStore, useClass: PgResetRequestStore },
    { provide: PasswordHasher, useClass: Argon2Hasher },
    AuthenticateHandler,
    CreateApiKeyHandler,
    CreateFirstAdminKeyHandler,
    ListApiKeysHandler,
    RevokeApiKeyHandler,
    ChangeUserHandler,
    FindCallingUserHandler,
    InviteUserHandler,
    UserViews,
    GetUserHandler,
    ListUsersHandler,
    RemoveUserHandler,
    CreateFirstAdminLinkHandler,
    CreatePasswordLinkHandler,
    InspectLinkHandler,
    RedeemLinkHandler,
    CreateSignInLinkHandler,
    RedeemSignInLinkHandler,
    AuthenticateSessionHandler,
    ChangePasswordHandler,
    SignInHandler,
    SignOutHandler,
    AddPasswordLinksHandler,
    RequestPasswordResetHandler,
    ReviewResetRequestsHandler,
    ReportFailedSignInsHandler,
    ForgetExpiredHandler,
    Links,
    PasswordCheck,
    Sessions,
    Cookies,
    ForgetExpiredJob,
    ReviewResetRequestsJob,
    ReportFailedSignInsJob,
    UsersCli,
    KeysCli,
  ],
  exports: [IdentityPort],
})
export class IdentityModule {
  static register(
    { catalog }: { catalog: DynamicModule },
    { adminKey, ...site }: SiteOptions & { adminKey: string | null },
  ): DynamicModule {
    return {
      module: IdentityModule,
      imports: [catalog],
      providers: [
        { provide: Secrets, useValue: new RandomSecrets(adminKey) },
        { provide: Site, useValue: new Site(site) },
      ],
    };
  }
}
