// Copies the `copiedDependencies` of package.json, and all that they need, into dist/node_modules,
// where the build finds them first. Most of these packages is types, source maps and builds for
// other platforms, which an installation is thus spared. What is copied is not changed.
const fs = require('node:fs');
const { join, relative, sep } = require('node:path');
const { copiedDependencies, dependencies } = require('../package.json');
const { packages } = require('../package-lock.json');

const ROOT = join(__dirname, '..');

// Some packages state their licence only in the README.
const LICENCE = /\/(licen[cs]e|notice|copying|readme)[^/]*$/i;
const NOT_RUN = [
  /\/\./,
  /\.(map|md|mjs|[cm]?ts)$/,
  /^@types\//,
  /^@opentelemetry\/[^/]+\/build\/(esm|esnext)$/,
  /^(@swc\/helpers|@noble\/[^/]+)\/(esm|src)$/,
  /^fontkit\/(src|dist\/browser\.cjs)$/,
  /^pdfkit\/js\/pdfkit\.(browser|old|standalone)\b/,
  /^stripe\/esm$/,
  /^typeorm\/browser$/,
];

/** The folder in which Node finds `name` when the package in `folder` asks for it. */
function locate(name, folder) {
  const path = `${folder && `${folder}/`}node_modules/${name}`;
  if (path in packages) return path;
  if (!folder) throw new Error(`package-lock.json lacks ${name}`);
  return locate(name, folder.replace(/\/?node_modules\/(@[^/]+\/)?[^/]+$/, ''));
}

function isCopied(file) {
  const path = relative(ROOT, file).replaceAll(sep, '/');
  // A package's own node_modules is copied package by package.
  if (path.endsWith('/node_modules')) return false;
  const name = path.split('node_modules/').at(-1);
  return LICENCE.test(name) || !NOT_RUN.some((pattern) => pattern.test(name));
}

// Adtill's own dependencies are installed beside it. Some, such as reflect-metadata, must load only once.
const installed = new Set(Object.keys(dependencies).map((name) => locate(name, '')));
const folders = new Set(copiedDependencies.map((name) => locate(name, '')));

// The loop also reaches the folders that it adds.
for (const folder of folders) {
  fs.cpSync(join(ROOT, folder), join(ROOT, 'dist', folder), { recursive: true, filter: isCopied });
  for (const name of Object.keys(packages[folder].dependencies ?? {})) {
    const needed = locate(name, folder);
    if (!installed.has(needed)) folders.add(needed);
  }
}
