/** The path of `ADTILL_PUBLIC_URL` without a closing slash, which the server writes into the page. */
export const BASE_PATH =
  document.querySelector<HTMLMetaElement>('meta[name=base-path]')?.content ?? '';

/** For an address that the browser opens by itself. The router and `api` add the path on their own. */
export function withBasePath(path: string): string {
  return BASE_PATH + path;
}
