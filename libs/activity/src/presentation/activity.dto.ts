import {
  optional,
  parseFields,
  parseId,
  parseInstant,
  toValues,
  type Values,
} from '@adtill/kernel';
import { Field, PageQuery } from '@adtill/platform';
import type { TrailFilter } from '../application/trail/trail.store';
import { subjectTypeOf, type ExplainedEntry } from '../domain/entry';

export class ActivityQuery extends PageQuery {
  @Field('id', { optional: true }) advertiser_id?: string;
  @Field('text', { optional: true, description: 'Such as `campaign`.' }) subject_type?: string;
  @Field('text', { optional: true }) subject_id?: string;
  @Field('text', { optional: true, description: 'Such as `campaign.paused`.' }) action?: string;
  @Field('text', { optional: true, description: 'Such as `user:ID` or `cli`.' }) actor?: string;
  @Field('instant', { optional: true, description: 'From this moment on.' }) since?: string;
  @Field('instant', { optional: true, description: 'Before this moment.' }) before?: string;

  toFilter(): TrailFilter {
    return {
      advertiserId: optional(this.advertiser_id, parseId),
      subjectType: this.subject_type ?? null,
      subjectId: this.subject_id?.toLowerCase() ?? null,
      action: this.action ?? null,
      actor: this.actor ?? null,
      ...parseFields({
        since: () => optional(this.since, parseInstant),
        before: () => optional(this.before, parseInstant),
      }),
    };
  }
}

export class ActivityResponse {
  @Field('id') id!: string;
  @Field('instant') occurred_at!: string;
  @Field('text', { description: '`user:ID`, `key:ID`, `cli`, `timer`, `stripe` or `system`.' })
  actor!: string;
  @Field('text', { nullable: true, description: 'The user’s email or the key’s name.' })
  actor_name!: string | null;
  @Field('text', { description: 'The subject’s type, a dot, and what happened.' }) action!: string;
  @Field('text') subject_type!: string;
  @Field('text') subject_id!: string;
  @Field('text', { nullable: true, description: 'As it was called then.' })
  subject_name!: string | null;
  @Field('id', { nullable: true }) advertiser_id!: string | null;
  @Field('state', { nullable: true, description: 'Null for something new.' })
  before!: Values | null;
  @Field('state', { nullable: true, description: 'Null for something removed.' })
  after!: Values | null;
  @Field('json', {
    description:
      'By id, the last known name of each advertiser, campaign, document and payment that the entry refers to.',
  })
  names!: Values;
  @Field('text', { nullable: true, description: 'That of its amounts.' }) currency!: string | null;
}

export class ActorQuery extends PageQuery {
  @Field('text', { optional: true, description: 'Part of the name.' }) search?: string;
  @Field('text', { optional: true, description: 'Only this one.' }) actor?: string;
}

export class ActorResponse {
  @Field('text', { description: '`user:ID` or `key:ID`.' }) actor!: string;
  @Field('text', { description: 'The user’s email or the key’s name, as last seen.' })
  name!: string;
}

export function showEntry({
  source,
  before,
  after,
  names,
  ...entry
}: ExplainedEntry): ActivityResponse {
  return { ...toValues(entry), subject_type: subjectTypeOf(entry), before, after, names };
}
