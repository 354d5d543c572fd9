import type { PrivateDatabase } from '@adtill/api';
import { usePrivatePostgres } from './private-postgres';

export const privateDatabase: PrivateDatabase = {
  start: (dataDir) =>
    usePrivatePostgres(dataDir, { report: (line) => void process.stderr.write(`${line}\n`) }),
};
