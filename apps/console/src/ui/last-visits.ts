import { useEffect } from 'react';
import { useLocation, type Location } from 'react-router';

const visits = new Map<string, Location<unknown>>();

/** Called once, above all pages. */
export function useRememberVisits(): void {
  const visit = useLocation();
  useEffect(() => void visits.set(visit.pathname, visit), [visit]);
}

/** The props of a link to a page as it was left, with its filters and its place in the list. */
export function asLastVisited(path: string): { to: string; state: unknown } {
  const visit = visits.get(path);
  return { to: path + (visit?.search ?? ''), state: visit?.state };
}
