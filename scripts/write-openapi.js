// Rewrites openapi.json from the build. The application is wired, but never connects or listens.
const { writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { createApp, describeApi, readConfig } = require('../dist/apps/api/src');

createApp(readConfig({})).then((app) => {
  const document = JSON.stringify(describeApi(app), null, 2);
  writeFileSync(join(__dirname, '../openapi.json'), `${document}\n`);
  return app.close();
});
