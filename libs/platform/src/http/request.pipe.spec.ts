import { Field } from './field';
import { parseRequest } from './request.pipe';

class Address {
  @Field('text') city!: string;
}

class Order {
  @Field('text') name!: string;
  @Field(Address, { optional: true }) address?: Address;
  @Field(Address, { optional: true, list: { min: 1, max: 2 } }) items?: unknown[];
}

const deep = JSON.parse('['.repeat(20_000) + ']'.repeat(20_000));

it('gives instances of the classes, and leaves the items of a list unread', async () => {
  const items = [deep, { constructor: 1 }];
  const order = await parseRequest(Order, { name: 'A', address: { city: 'Graz' }, items });
  expect(order).toBeInstanceOf(Order);
  expect(order.address).toBeInstanceOf(Address);
  expect(order.items).toBe(items);
  expect(Object.keys(items[1])).toEqual(['constructor']);
});

it.each([
  [{ prototype: 1 }, 'prototype is not a known field; name is required'],
  [{ name: 'A', items: [1, 2, 3] }, 'items must be a list of 1 to 2 items'],
  [{ name: 'A', address: deep }, 'address must be an object'],
  [
    { name: 'A', address: { city: { deep }, zip: deep } },
    'address.zip is not a known field; address.city must be a string of valid Unicode without NUL',
  ],
])('names every problem of a level (%#)', async (body, message) => {
  await expect(parseRequest(Order, body)).rejects.toMatchObject({ code: 'invalid', message });
});
