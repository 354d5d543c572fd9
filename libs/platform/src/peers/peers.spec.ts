import {
  ConflictError,
  InvalidError,
  StaleVersionError,
  ThrottledError,
  UnavailableError,
} from '@adtill/kernel';
import fastify from 'fastify';
import { actAs, currentAuthor } from '../actor';
import { createLogger } from '../logger';
import type { PortShape } from './port-shape';
import { remotePort, type Peer } from './remote-port';
import { servePort } from './serve-port';

abstract class ShopPort {
  abstract look(): Promise<unknown>;
  abstract buy(): Promise<unknown>;
}

const key = 'the-key';
const shape: PortShape<ShopPort> = {
  context: 'shop',
  token: ShopPort,
  methods: { look: 'read', buy: 'write' },
};
const shop = { look: jest.fn(), buy: jest.fn(), spendAllFunds: jest.fn() };
const server = fastify({ forceCloseConnections: true });
let url: string;
const remote = (peer: Partial<Peer> = {}) => remotePort(shape, () => ({ url, key, ...peer }));

beforeAll(async () => {
  servePort(server, shape, shop, { key, logger: createLogger('silent') });
  url = await server.listen({ port: 0, host: '127.0.0.1' });
});
afterEach(() => jest.resetAllMocks());
afterAll(() => server.close());

it.each([
  InvalidError.field('rate', 'must be a price'),
  new ConflictError('has_events', 'It has events'),
  new StaleVersionError('campaign'),
  new ThrottledError(7),
  new UnavailableError('contention', 'In the way'),
])('throws the same %p on this side', async (error) => {
  shop.buy.mockRejectedValue(error);
  const thrown = (await remote()
    .buy()
    .catch((each: unknown) => each)) as Error;
  expect(thrown).toBeInstanceOf(error.constructor);
  expect([Object.entries(thrown).sort(), thrown.message]).toEqual([
    Object.entries(error).sort(),
    error.message,
  ]);
});

it('leaves the words of a fault in the other side’s log', async () => {
  shop.buy.mockRejectedValue(new TypeError('password=1'));
  await expect(remote().buy()).rejects.toThrow(/^The shop service says: Adtill failed/);
});

it('carries who is acting', async () => {
  shop.buy.mockImplementation(currentAuthor);
  const author = { actor: 'user:1', name: 'zoë@example.com' };
  expect(await actAs(author, () => remote().buy())).toEqual(author);
});

it('runs nothing for a wrong key, and names the setting', async () => {
  await expect(remote({ key: 'another' }).buy()).rejects.toMatchObject({
    code: 'service_unavailable',
    message: expect.stringContaining('ADTILL_PEER_KEY'),
  });
  expect(shop.buy).not.toHaveBeenCalled();
});

it.each([
  ['emptyTheTill', 404],
  ['constructor', 404],
  ['buy', 400],
])('answers %s without a call in its body with %i', async (method, status) => {
  const headers = { authorization: `Bearer ${key}` };
  const response = await fetch(`${url}/peer/shop/${method}`, { method: 'POST', headers });
  expect(response.status).toBe(status);
});

it('calls the outcome of a write unknown when no answer comes, but not of a read', async () => {
  for (const method of [shop.look, shop.buy]) method.mockReturnValue(new Promise(() => {}));
  const port = remote({ timeoutsMs: { read: 50, write: 50, render: 50, scan: 50 } });
  await expect(port.look()).rejects.toMatchObject({ code: 'service_unavailable' });
  await expect(port.buy()).rejects.toMatchObject({ code: 'outcome_unknown' });
});

it('knows that a write which could not be sent changed nothing', async () => {
  const gone = fastify();
  const address = await gone.listen({ port: 0, host: '127.0.0.1' });
  await gone.close();
  await expect(remote({ url: address }).buy()).rejects.toMatchObject({
    code: 'service_unavailable',
  });
});
