import type { ApiClient } from './api-client';
import { INVOICEABLE, SELLER } from './finance';

/** Stands for JSON text that `JSON.stringify` cannot make. */
export const RAW = (json: string) => `<raw>${json}</raw>`;
export const toJson = (value: unknown) =>
  JSON.stringify(value).replace(/"<raw>(.*?)<\/raw>"/g, '$1');

interface Schema {
  $ref?: string;
  type?: string;
  nullable?: boolean;
  minItems?: number;
  oneOf?: Schema[];
  enum?: string[];
  example?: unknown;
  items?: Schema;
  required?: string[];
  properties?: Record<string, Schema>;
}

export interface ApiOperation {
  method: string;
  /** As the document spells it, with /api/v1. */
  route: string;
  /** With the ids of things that exist, except where `values` says otherwise. */
  url: (values?: Record<string, string>) => string;
  /** A valid body of the required fields, if the route takes one. */
  body: object | undefined;
  takesFile: boolean;
  fields: Record<string, Schema & { itemFields?: string[] }>;
  path: string[];
  query: string[];
  /** Those of `query` that are lists. */
  repeatable: string[];
  headers: string[];
}

/** Every route under /api/v1, as /openapi.json describes it. */
export async function readOperations(api: ApiClient): Promise<ApiOperation[]> {
  const { paths, components } = JSON.parse(await (await fetch(`${api.url}/openapi.json`)).text());
  const advertiser = await api.createAdvertiser({ funds: '100' });
  const campaign = await api.createCampaign(advertiser.id);
  await api.ok('PUT', '/seller', SELLER);
  await api.ok('PATCH', `/advertisers/${advertiser.id}/account`, INVOICEABLE);
  const fee = { amount: '1', description: 'Newsletter', reference: 'fee', invoice_now: true };
  const { invoice_id } = await api.ok('POST', `/advertisers/${advertiser.id}/fees`, fee);
  const webhook = await api.ok('POST', '/webhooks', { url: 'https://shop.test', enabled: false });
  const order = {
    id: 'order',
    visitor: 'ada',
    currency: 'EUR',
    lines: [{ item: 'mug', value: 1 }],
  };
  await api.ok('POST', '/purchases', { purchases: [order] });
  const statement = 'date,amount,currency,text\n2026-01-05,7,EUR,Thanks\n';
  const { lines } = await api.ok('POST', '/bank-statements', statement);
  const ids: Record<string, string> = {
    'bank-lines': lines[0].id,
    invoices: invoice_id,
    webhooks: webhook.id,
    purchases: order.id,
    kind: 'opening',
  };
  const known: Record<string, string> = {
    payment_id: (await api.pay(advertiser.id, '1')).id,
    month: '2026-01',
    advertiser_id: advertiser.id,
    campaign_id: campaign.id,
    country: 'DE',
    currency: 'EUR',
    pricing_model: 'cpm',
    email: 'ada@shop.test',
    budget_total: '100',
  };
  const resolve = (schema: Schema): Schema =>
    schema.$ref ? components.schemas[schema.$ref.replace(/.*\//, '')] : schema;
  const sample = (given: Schema, name = ''): unknown => {
    const { properties, required = [], items, ...schema } = resolve(given);
    if (items) return [sample(items)];
    if (!properties) return known[name] ?? schema.enum?.[0] ?? schema.example ?? 'text';
    const wanted = Object.keys(properties).filter(
      (key) => required.includes(key) || key === 'budget_total',
    );
    return Object.fromEntries(wanted.map((key) => [key, sample(properties[key], key)]));
  };
  const routes = Object.keys(paths).filter((route) => route.startsWith('/api/v1/'));
  return routes.flatMap((route) =>
    Object.keys(paths[route]).map((method) => {
      const { parameters = [], requestBody } = paths[route][method];
      const named = (place: string) =>
        (parameters as { in: string; name: string }[])
          .filter((parameter) => parameter.in === place)
          .map(({ name }) => name);
      const schema = requestBody?.content['application/json']?.schema;
      const fields = Object.entries(resolve(schema ?? {}).properties ?? {}).map(([name, field]) => {
        const itemProperties = field.items && resolve(field.items).properties;
        const nullable = field.nullable ?? field.oneOf?.some((part) => part.nullable);
        return [
          name,
          { ...field, nullable, itemFields: itemProperties && Object.keys(itemProperties) },
        ];
      });
      return {
        method: method.toUpperCase(),
        route,
        url: (values = {}) =>
          route
            .slice('/api/v1'.length)
            .replace(
              /{(\w+)}/g,
              (_, name) =>
                values[name] ?? known[name] ?? ids[name] ?? ids[route.split('/')[3]] ?? campaign.id,
            ),
        body: fields.length > 0 ? (sample(schema) as object) : undefined,
        takesFile: Boolean(requestBody) && !schema,
        fields: Object.fromEntries(fields),
        path: named('path'),
        query: named('query'),
        repeatable: (parameters as { name: string; schema: Schema }[])
          .filter(({ schema }) => schema.type === 'array')
          .map(({ name }) => name),
        headers: named('header'),
      };
    }),
  );
}
