import { CreateActivity1798675200000 } from './1798675200000-create-activity';
import { InstallQueue1798675200000 } from './1798675200000-install-queue';

export const migrations = [CreateActivity1798675200000];
export const queueMigrations = [InstallQueue1798675200000];
