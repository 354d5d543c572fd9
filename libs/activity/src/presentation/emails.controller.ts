import { parseId, type Caller, type Id } from '@adtill/kernel';
import {
  Allow,
  CurrentCaller,
  IdParam,
  NoBody,
  Open,
  Operation,
  PageOf,
  READERS,
  toCountedResponse,
  toPageResponse,
  type PageResponse,
} from '@adtill/platform';
import { Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { CountFailedEmails } from '../application/emails/count-failed-emails';
import { ListEmails } from '../application/emails/list-emails';
import { Mailer } from '../application/emails/mailer';
import { ResendEmail } from '../application/emails/resend-email';
import { ResendFailedEmails } from '../application/emails/resend-failed-emails';
import {
  EmailAttentionResponse,
  EmailQuery,
  EmailResponse,
  EmailSettingsResponse,
  ResentEmailsResponse,
  showEmail,
} from './emails.dto';

@Controller('api/v1/emails')
export class EmailsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly mailer: Mailer,
  ) {}

  @Get()
  @Allow(READERS)
  @Operation('List emails, and what became of them', { gives: PageOf(EmailResponse) })
  async list(
    @CurrentCaller() { role }: Caller,
    @Query() query: EmailQuery,
  ): Promise<PageResponse<EmailResponse>> {
    const input = { role, filter: query.toFilter(), page: query.toPage(parseId) };
    return toPageResponse(await this.queries.execute(new ListEmails(input)), showEmail);
  }

  @Get('attention')
  @Allow(READERS)
  @Operation('Count the emails that failed in the last 30 days', { gives: EmailAttentionResponse })
  async attention(@CurrentCaller() { role }: Caller): Promise<EmailAttentionResponse> {
    const found = await this.queries.execute(new CountFailedEmails({ role }));
    return { failed: toCountedResponse(found, showEmail) };
  }

  /** Open, because the page for a forgotten password needs it. */
  @Get('settings')
  @Open()
  @Operation('Show whether email is on', { gives: EmailSettingsResponse })
  settings(): EmailSettingsResponse {
    return { enabled: this.mailer.isOn };
  }

  @Post(':id/resend')
  @Allow(['finance'])
  @NoBody()
  @Operation('Send an email again, to the present address', {
    gives: EmailResponse,
    refuses: [409],
  })
  async resend(@IdParam('id') id: Id, @CurrentCaller() { role }: Caller): Promise<EmailResponse> {
    return showEmail(await this.commands.execute(new ResendEmail({ id, role })));
  }

  @Post('resend-failed')
  @Allow(['finance'])
  @NoBody()
  @Operation('Send the failed emails to advertisers again', {
    gives: ResentEmailsResponse,
    refuses: [409],
  })
  async resendFailed(): Promise<ResentEmailsResponse> {
    return { queued: await this.commands.execute(new ResendFailedEmails()) };
  }
}
