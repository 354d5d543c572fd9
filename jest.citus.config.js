const { projects, testTimeout } = require('./jest.config');

/** `npm run test:citus`: billing's end-to-end specs and the fault test, on the cluster at TEST_CITUS_URL. */
module.exports = {
  ...projects[0],
  displayName: 'citus',
  testMatch: [
    '<rootDir>/test/{billing,finance,citus}/**/*.spec.ts',
    '<rootDir>/test/faults/faults.spec.ts',
  ],
  globalSetup: '<rootDir>/test/support/citus-setup.ts',
  // Some specs crash the cluster's nodes.
  maxWorkers: 1,
  testTimeout: 2 * testTimeout,
};
