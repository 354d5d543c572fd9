import { randomUUID } from 'node:crypto';
import { useApp } from '@test/app';

const app = useApp({}, { ADTILL_WEBHOOKS_ALLOW_PRIVATE: 'true' });

const BODIES = {
  '/users': (name: string) => ({ name, email: `${name}@shop.test`, role: 'viewer' }),
  '/api-keys': (name: string) => ({ name, role: 'viewer' }),
  '/webhooks': (name: string) => ({ url: `${app.url}/${name}`, enabled: false }),
};

it.each(Object.keys(BODIES))('POST %s takes an id once, and overwrites nothing', async (path) => {
  const id = randomUUID();
  const create = (name: string, chosen: string = id) =>
    app.api.post(path, { id: chosen, ...BODIES[path](name) });
  const answers = await Promise.all([create('ada'), create('ada')]);
  expect(answers.map(({ body }) => body.id ?? body.code).sort()).toEqual([id, 'id_taken']);
  expect(await create('eve')).toMatchObject({ status: 409, body: { code: 'id_taken' } });
  expect((await app.api.ok('GET', path)).data).toMatchObject([{ id, ...BODIES[path]('ada') }]);
  expect((await create('eve', 'mine')).body.errors).toMatchObject([{ pointer: '/id' }]);
});

it.each(['/users', '/api-keys'])(
  'POST %s does not bring back one that is removed',
  async (path) => {
    const body = { id: randomUUID(), ...BODIES[path]('bo') };
    await app.api.ok('POST', path, body);
    await app.api.ok('DELETE', `${path}/${body.id}`);
    expect((await app.api.post(path, body)).body.code).toBe('id_taken');
  },
);
