import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import { CrashPage, NotFoundPage } from './dead-ends';
import { SignedIn } from './signed-in';

/** A page's code is fetched when it is first opened. */
function page<Name extends string>(
  path: string,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): RouteObject {
  return { path, lazy: async () => ({ Component: (await load())[name] }) };
}

const pages: RouteObject[] = [
  page('password', () => import('../pages/access/password-page'), 'PasswordPage'),
  { path: '*', Component: NotFoundPage },
];

export const routes: RouteObject[] = [
  {
    ErrorBoundary: CrashPage,
    HydrateFallback: () => null,
    children: [
      page('welcome', () => import('../pages/access/welcome-page'), 'WelcomePage'),
      { Component: SignedIn, children: [{ ErrorBoundary: CrashPage, children: pages }] },
    ],
  },
];
