import { Changelog } from './changelog';
import { contractChanges } from './contract-changes';
import { RELEASES } from './releases';

// test/openapi.spec.ts sees to it that this file is current.
const present = require('../../openapi.json');

it.each(RELEASES)('keeps the API of release $version ($folder)', ({ version, openapi }) => {
  const changes = contractChanges(openapi(), present);
  expect(() => new Changelog(version).assertNames(changes)).not.toThrow();
});
