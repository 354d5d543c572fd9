import { notifications } from '@mantine/notifications';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf, statusOf } from './api-error';
import { api } from './client';

export interface Download {
  path: string;
  query?: Record<string, string | undefined>;
  /** Such as "XRechnung file". */
  what?: string;
}

const FAILURE_ID = 'download';

/** Fetches a file itself, because a browser does not say why a link's download failed. */
export function useDownload(): UseMutationResult<void, Error, Download> {
  return useMutation({
    mutationFn: save,
    onMutate: () => void notifications.hide(FAILURE_ID),
    onError: (error, { what = 'file' }) => {
      notifications.show({
        id: FAILURE_ID,
        title: `No ${what} was saved`,
        message:
          statusOf(error) === 401 ? 'Your session had ended. Download it again.' : messageOf(error),
        color: 'red',
        // It may list details to enter on other pages.
        autoClose: false,
        closeButtonProps: { 'aria-label': 'Dismiss' },
      });
    },
  });
}

/** The client's types know each route's pattern, and a download has its address. */
const get = api.GET as (
  path: string,
  options: { params: Pick<Download, 'query'>; parseAs: 'stream' },
) => Promise<{ response: Response }>;

async function save({ path, query = {} }: Download): Promise<void> {
  const params = { query: filledIn(query) };
  const { response } = await get(path, { params, parseAs: 'stream' });
  // A blob is kept by the browser, outside the page’s memory.
  const file = await response.blob().catch((cause: unknown) => {
    throw new Error('The download broke off before its end. Try again', { cause });
  });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = fileNameOf(response.headers.get('content-disposition') ?? '');
  link.click();
  URL.revokeObjectURL(link.href);
}

export function filledIn(query: NonNullable<Download['query']>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
}

function fileNameOf(disposition: string): string {
  const [, encoded] = disposition.split("UTF-8''");
  return encoded ? decodeURIComponent(encoded) : (/filename="(.*?)"/.exec(disposition)?.[1] ?? '');
}
