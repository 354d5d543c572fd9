import { readConfig } from './config';

it('listens only on this machine by default, and takes an empty setting as none', () => {
  expect(readConfig({ PORT: '', ADTILL_ADMIN_KEY: '' })).toMatchObject({
    host: '127.0.0.1',
    port: 3000,
    adminKey: null,
    databaseUrl: null,
    closeAfterDays: null,
    natsUrls: [],
    tracesOn: false,
    metrics: null,
  });
});

it.each([
  ['billing', '', ['billing', 'serving'], 'http://billing.test'],
  ['activity', '', ['activity'], 'http://billing.test'],
  ['billing', 'http://serving.test', ['billing'], 'http://serving.test'],
  ['serving,billing', 'http://serving.test', ['billing', 'serving'], 'http://serving.test'],
])('with --contexts %s and the serving URL "%s" runs %j', (named, url, contexts, serving) => {
  const env = {
    ADTILL_CONTEXTS: named,
    ADTILL_BILLING_URL: 'http://billing.test',
    ADTILL_SERVING_URL: url,
  };
  expect(readConfig(env)).toMatchObject({ contexts, peerUrls: { serving } });
});

it('keeps the metrics on loopback even if the API is public', () => {
  const { metrics } = readConfig({ HOST: '0.0.0.0', ADTILL_METRICS_PORT: '9464' });
  expect(metrics).toEqual({ host: '127.0.0.1', port: 9464 });
});

it.each([
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: 'http://collector.test' }, true],
  [{ OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'http://collector.test' }, true],
  [{ OTEL_TRACES_EXPORTER: 'console' }, true],
  [{ OTEL_SERVICE_NAME: 'ads' }, false],
  [{ OTEL_TRACES_EXPORTER: 'otlp', OTEL_SDK_DISABLED: 'TRUE' }, false],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: 'http://collector.test', OTEL_TRACES_EXPORTER: 'none' }, false],
])('with %j, traces: %s', (env, isOn) => {
  expect(readConfig(env).tracesOn).toBe(isOn);
});

it.each([
  ['PORT', '80a'],
  ['PORT', '65536'],
  ['DATABASE_URL', 'mysql://me:hunter2@localhost/ads'],
  ['DATABASE_POOL_SIZE', '1000'],
  ['DATABASE_POOL_MODE', 'statement'],
  ['DATABASE_REPLICA_URL', 'mysql://me:hunter2@localhost/ads'],
  ['ADTILL_ADMIN_KEY', 'hunter2'],
  ['ADTILL_PUBLIC_URL', 'ads.shop.test'],
  ['ADTILL_PUBLIC_URL', 'https://shop.test/a;b'],
  ['ADTILL_PUBLIC_URL', 'https://me:hunter2@ads.shop.test'],
  ['ADTILL_PUBLIC_URL', 'https://ads.shop.test/?a=1'],
  ['ADTILL_CLOSE_AFTER_DAYS', '-1'],
  ['NATS_URL', 'http://me:hunter2@broker.test'],
  ['NATS_URL', 'nats://broker.test,nats://me:hunter2@'],
  ['ADTILL_METRICS_PORT', 'yes'],
  ['LOG_LEVEL', 'loud'],
])('names a bad %s without repeating %s', (name, value) => {
  const read = () => readConfig({ [name]: value });
  expect(read).toThrow(new RegExp(`^${name} must`));
  expect(read).not.toThrow(value);
});
