import { PASSWORD, tokenOf } from '@test/cookie-client';
import type { Business } from '../business';
import { api, AS_VISITOR, get, getAll, pathOf } from '../requests';
import type { Topic } from '../topic';

/** Keys, users, sessions and one-time links, which other topics' questions use too. */
export const users: Topic = {
  async march(site) {
    await addKeys(site);
    await addUsers(site);
  },

  async lastChanges(site) {
    const { email } = site.made.user;
    await site.ask(api('POST', '/session', { email, password: 'not the password' }, AS_VISITOR));
    await site.send(api('POST', '/welcome/forgot-password', { email }, AS_VISITOR));
  },

  resumed: () => getAll('/emails?kind=password_reset', '/activity?action=user.sign_in_failed'),

  reads: ({ made }) => [
    ...['session', 'portal', 'advertiser', 'revoked', 'visitor'].map((as) => get('/me', as)),
    ...getAll('/users', `/users/${made.invited.id}`),
    get('/users', 'session'),
  ],

  writes({ made }) {
    const { email } = made.user;
    const token = tokenOf(made.invited.link.url);
    const passwords = { current_password: PASSWORD, new_password: `${PASSWORD}, changed` };
    return [
      api('POST', '/api-keys', { name: 'new', role: 'viewer' }),
      api('DELETE', `/api-keys/${made.adServer.id}`),
      api('POST', '/session', { email, password: PASSWORD }, AS_VISITOR),
      api('POST', '/session/link', { token: tokenOf(made.signInLink.url) }, AS_VISITOR),
      api('POST', `${pathOf(made.prepaid)}/sign-in-links`, seller('ada')),
      api('POST', '/welcome/inspect', { token }, AS_VISITOR),
      api('POST', '/welcome/redeem', { token, password: PASSWORD }, AS_VISITOR),
      api('DELETE', '/session', undefined, { as: 'otherSession' }),
      api('PUT', '/me/password', passwords, { as: 'session' }),
      api('POST', '/welcome/forgot-password', { email }, AS_VISITOR),
      api('POST', '/users', { email: 'manager@shop.test', name: 'manager', role: 'manager' }),
      api('PATCH', `/users/${made.invited.id}`, { role: 'manager' }),
      api('POST', `/users/${made.invited.id}/password-link`),
      api('DELETE', `/users/${made.invited.id}`),
    ];
  },
};

const seller = (name: string) => ({ email: `${name}@mueller.test`, name, role: 'manager' });

async function addKeys(site: Business) {
  const { made } = site;
  const addKey = async (name: string, fields: object) => {
    made[name] = await site.call('POST', '/api-keys', { name, ...fields });
    site.addCaller(name, { authorization: `Bearer ${made[name].key}` });
  };
  await addKey('adServer', { role: 'ingest' });
  await addKey('advertiser', { role: 'manager', advertiser_id: made.prepaid.id });
  await addKey('revoked', { role: 'viewer' });
  await site.call('DELETE', `/api-keys/${made.revoked.id}`);
}

async function addUsers(site: Business) {
  const { made } = site;
  const invite = (name: string, role: string) =>
    site.call('POST', '/users', { email: `${name}@${site.name}.test`, name, role });
  const signIn = async (name: string, path: string, body: object) => {
    const { headers } = await site.ask(api('POST', path, body, AS_VISITOR));
    site.addCaller(name, { cookie: /[\w-]*adtill_session=[^;]+/.exec(headers['set-cookie'])![0] });
  };
  const linkFor = (name: string) =>
    site.call('POST', `${pathOf(made.prepaid)}/sign-in-links`, seller(name));
  made.user = await invite('finance', 'finance');
  made.invited = await invite('viewer', 'viewer');
  const token = tokenOf(made.user.link.url);
  await signIn('session', '/welcome/redeem', { token, password: PASSWORD });
  await signIn('otherSession', '/session', { email: made.user.email, password: PASSWORD });
  await signIn('portal', '/session/link', { token: tokenOf((await linkFor('ada')).url) });
  made.signInLink = await linkFor('bob');
}
