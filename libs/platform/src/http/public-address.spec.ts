import { PublicAddress } from './public-address';

it.each([
  [null, '127.0.0.1', 'http://127.0.0.1:3000'],
  [null, '0.0.0.0', 'http://localhost:3000'],
  [null, '::', 'http://localhost:3000'],
  [null, '::1', 'http://[::1]:3000'],
  ['https://ads.example', '0.0.0.0', 'https://ads.example'],
])('with the public URL %s and the host %s is %s', (publicUrl, host, expected) => {
  expect(new PublicAddress({ publicUrl, host }).at(3000)).toBe(expected);
});
