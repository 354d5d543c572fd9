import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { PreviewTokens } from '../application/preview-tokens';
import { previewText } from '../domain/preview';

/** Nothing is stored, so any instance can check a token and none expires. */
@Injectable()
export class HashedPreviewTokens implements PreviewTokens {
  of(facts: unknown): string {
    return createHash('sha256').update(previewText(facts)).digest('base64url');
  }
}
