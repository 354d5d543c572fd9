// Copies the fonts that PDFs use into the build, with their licences.
const fs = require('node:fs');
const { join } = require('node:path');
const {
  BUILT_FONTS,
  FACES,
} = require('../dist/libs/billing/src/invoicing/presentation/documents/fonts');

for (const { packageName, file } of FACES) {
  const source = join(__dirname, '../node_modules', packageName);
  const licences = fs.readdirSync(source).filter((name) => name.startsWith('LICENSE'));
  for (const name of [file, ...licences])
    fs.cpSync(join(source, name), join(BUILT_FONTS, packageName, name));
}
