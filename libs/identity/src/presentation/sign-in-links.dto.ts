import { Field } from '@adtill/platform';
import { ADVERTISER_ROLES, type AdvertiserRole } from '../domain/sign-in-link';

export class CreateSignInLinkRequest {
  @Field('text', { description: 'Names the user, who is made if nobody has it yet.' })
  email!: string;
  @Field('text', {
    optional: true,
    nullable: true,
    description: 'For a new user. Default: the email up to its @.',
  })
  name?: string | null;
  @Field(ADVERTISER_ROLES) role!: AdvertiserRole;
}

export class SignInLinkResponse {
  @Field('text', { description: 'Send the browser here. It works once, for five minutes.' })
  url!: string;
  @Field('instant') expires_at!: string;
  @Field('id') user_id!: string;
}
