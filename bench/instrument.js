// Preloaded into the built command. It adds the route that does nothing, behind the same guard, pipe
// and log as any other, and reports the process's peak memory when it ends.
require('reflect-metadata');
const { writeFileSync } = require('node:fs');
const { Controller, HttpCode, Post } = require('@nestjs/common');
const { AppModule } = require('../dist/apps/api/src/app.module');
const { Allow } = require('../dist/libs/platform/src');

class NothingController {
  nothing() {
    return {};
  }
}

const { prototype } = NothingController;
const method = Object.getOwnPropertyDescriptor(prototype, 'nothing');
Reflect.decorate([Post(), HttpCode(200), Allow(['ingest'])], prototype, 'nothing', method);
Controller('api/v1/nothing')(NothingController);
Reflect.getMetadata('controllers', AppModule).push(NothingController);

process.on('exit', () => {
  writeFileSync(process.env.PEAK_MEMORY_FILE, String(process.resourceUsage().maxRSS * 1024));
});
