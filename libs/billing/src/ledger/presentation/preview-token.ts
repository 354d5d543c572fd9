export const PREVIEW_TOKEN_SENT = {
  optional: true,
  description:
    'From a preview. If the outcome would now differ from it, nothing is done, and the answer is 409 `preview_outdated`.',
} as const;

export const PREVIEW_TOKEN_GIVEN = {
  optional: true,
  description: 'Only a preview has one. Send it back to get exactly what was previewed.',
} as const;
