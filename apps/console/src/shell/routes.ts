import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import { CrashPage, NotFoundPage } from './error-pages';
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
  page('/', () => import('../pages/overview/overview-page'), 'OverviewPage'),
  page('campaigns', () => import('../pages/campaigns/campaigns-page'), 'CampaignsPage'),
  page('campaigns/new', () => import('../pages/campaigns/campaign-form-page'), 'NewCampaignPage'),
  page('campaigns/:id', () => import('../pages/campaigns/campaign-page'), 'CampaignPage'),
  page(
    'campaigns/:id/edit',
    () => import('../pages/campaigns/campaign-form-page'),
    'EditCampaignPage',
  ),
  page('campaigns/:id/items', () => import('../pages/items/add-items-page'), 'AddItemsPage'),
  page('reports', () => import('../pages/reports/reports-page'), 'ReportsPage'),
  page('advertisers', () => import('../pages/advertisers/advertisers-page'), 'AdvertisersPage'),
  page(
    'advertisers/:id/:tab?',
    () => import('../pages/advertisers/advertiser-page'),
    'AdvertiserPage',
  ),
  ...[
    '',
    '/credit-notes',
    '/receivables',
    '/sales',
    '/tax',
    '/trial-balance',
    '/journal',
    '/card-payments',
  ].map((tab) =>
    page(`invoices${tab}`, () => import('../pages/invoices/invoices-page'), 'InvoicesPage'),
  ),
  page('card-payments/:id', () => import('../pages/cards/card-payment-page'), 'CardPaymentPage'),
  page('invoices/close', () => import('../pages/invoices/close-page'), 'ClosePage'),
  page('invoices/:id', () => import('../pages/invoices/invoice-page'), 'InvoicePage'),
  page(
    'invoices/credit-notes/:id',
    () => import('../pages/invoices/invoice-page'),
    'CreditNotePage',
  ),
  page('bank/:tab?', () => import('../pages/bank/bank-page'), 'BankPage'),
  page('settings/:tab?', () => import('../pages/settings/settings-page'), 'SettingsPage'),
  page('password', () => import('../pages/access/password-page'), 'PasswordPage'),
  { path: '*', Component: NotFoundPage },
];

export const routes: RouteObject[] = [
  {
    ErrorBoundary: CrashPage,
    HydrateFallback: () => null,
    children: [
      page('welcome', () => import('../pages/access/welcome-page'), 'WelcomePage'),
      page(
        'forgot-password',
        () => import('../pages/access/forgot-password-page'),
        'ForgotPasswordPage',
      ),
      page('sign-in', () => import('../pages/access/sign-in-link-page'), 'SignInLinkPage'),
      { Component: SignedIn, children: [{ ErrorBoundary: CrashPage, children: pages }] },
    ],
  },
];
