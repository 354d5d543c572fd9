import '@fontsource-variable/inter/index.css';
import '@mantine/core/styles.css';
import '@mantine/charts/styles.css';
import '@mantine/dates/styles.css';
import '@mantine/notifications/styles.css';
import './shell/console.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { BASE_PATH, withBasePath } from './api/base-path';
import { queryClient } from './api/query-client';
import { routes } from './shell/routes';
import { cssVariables, theme } from './shell/theme';

// The content security policy admits only the <style> elements that carry this answer's nonce.
const nonce = document.querySelector<HTMLElement>('meta[property=csp-nonce]')?.nonce ?? '';
// Where the scroll lock of Mantine's dialogs looks for it.
Object.assign(globalThis, { __webpack_nonce__: nonce });

// Proxies differ on the path without its closing slash, so the console never stays there.
const basename = withBasePath('/');
if (location.pathname === BASE_PATH) history.replaceState(null, '', basename + location.search);

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root');
createRoot(root).render(
  <StrictMode>
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariables}
      defaultColorScheme="auto"
      getStyleNonce={() => nonce}
    >
      <QueryClientProvider client={queryClient}>
        <Notifications />
        <RouterProvider router={createBrowserRouter(routes, { basename })} />
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);
