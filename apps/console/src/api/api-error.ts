import type { components } from '../../../../.generated/api';
import { fieldInWords, inScreenWords } from './wording';

type Problem = components['schemas']['Problem'];

const MAY_BE_DONE = 'so this may or may not have gone through';

export class ApiError extends Error {
  private constructor(
    readonly problem: Pick<Problem, 'status' | 'code' | 'detail' | 'errors'>,
    cause?: unknown,
  ) {
    super(problem.detail, { cause });
  }

  static async from(response: Response, { method }: Request): Promise<ApiError> {
    const { status, headers } = response;
    if (headers.get('content-type')?.startsWith('application/problem+json'))
      return new ApiError((await response.json()) as Problem);
    // A proxy in front of Adtill answers in its own way.
    const doubt = status >= 500 && method !== 'GET' ? `, ${MAY_BE_DONE}` : '';
    const detail = `The server answered with ${status}${doubt}`;
    return new ApiError({ status, code: 'unknown', detail });
  }

  static unreachable(cause: unknown, { method }: Request): ApiError {
    const what = method === 'GET' ? 'cannot be reached' : `did not answer, ${MAY_BE_DONE}`;
    const detail = `Adtill ${what}. Check your connection and try again`;
    return new ApiError({ status: 503, code: 'unreachable', detail }, cause);
  }
}

export function statusOf(error: unknown): number | null {
  return error instanceof ApiError ? error.problem.status : null;
}

export function codeOf(error: unknown): string | null {
  return error instanceof ApiError ? error.problem.code : null;
}

/** A server error or a lost connection does not say whether the change was made. */
export function mayHaveWorked(error: unknown): boolean {
  return error instanceof ApiError ? error.problem.status >= 500 : error instanceof TypeError;
}

export function asSentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? '' : '.');
}

/** In the screen's words. */
export function messageOf(error: unknown): string {
  if (!(error instanceof ApiError))
    return asSentence(error instanceof Error ? error.message : 'Something went wrong');
  const { detail, errors = [] } = error.problem;
  const parts = errors.map(({ pointer, detail: fault }) =>
    `${fieldInWords(pathOf(pointer))} ${inScreenWords(fault)}`.trim(),
  );
  return (parts.length > 0 ? parts : [inScreenWords(detail)]).map(asSentence).join(' ');
}

/** "/address/city" is a form's "address.city". */
export function pathOf(pointer: string): string {
  return pointer.slice(1).replaceAll('/', '.');
}
