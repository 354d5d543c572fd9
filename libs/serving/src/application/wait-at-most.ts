/** The result of `work`, or undefined once the time is up. The work itself carries on. */
export function waitAtMost<T>(waitMs: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout;
  const timeUp = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), waitMs);
  });
  return Promise.race([work, timeUp]).finally(() => clearTimeout(timer));
}
