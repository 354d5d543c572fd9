import { ROLES, toValues, type Role } from '@adtill/kernel';
import { CHOSEN_ID, Field } from '@adtill/platform';
import type { IssuedApiKey } from '../application/api-keys/create-api-key';
import type { ApiKey } from '../domain/api-key';

export class CreateApiKeyRequest {
  @Field('id', CHOSEN_ID) id?: string;
  @Field('text') name!: string;
  @Field(ROLES) role!: Role;
  @Field('id', {
    optional: true,
    nullable: true,
    description: 'Limits a manager or viewer to one advertiser.',
  })
  advertiser_id?: string | null;
}

export class ApiKeyResponse {
  @Field('id') id!: string;
  @Field('text') name!: string;
  @Field(ROLES) role!: Role;
  @Field('id', { nullable: true }) advertiser_id!: string | null;
  @Field('text', { description: 'The last characters of the key.' }) hint!: string;
  @Field('instant') created_at!: string;
}

export class IssuedApiKeyResponse extends ApiKeyResponse {
  @Field('text', { description: 'Shown this once; Adtill keeps only its hash.' }) key!: string;
}

export function showApiKey(key: ApiKey): Readonly<ApiKeyResponse> {
  const { id, name, role, advertiserId, hint, createdAt } = key;
  return toValues({ id, name, role, advertiserId, hint, createdAt });
}

export function showIssuedApiKey({ key, secret }: IssuedApiKey): IssuedApiKeyResponse {
  return { ...showApiKey(key), key: secret };
}
