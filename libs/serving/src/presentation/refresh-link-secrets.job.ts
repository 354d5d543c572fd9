import { Every, type Job } from '@adtill/platform';
import { KeyRing } from '../application/key-ring';

/** Makes the first secret, and gives an idle instance the newest before the database can fail. */
@Every({ intervalMs: 1_000 })
export class RefreshLinkSecretsJob implements Job {
  constructor(private readonly ring: KeyRing) {}

  async run(): Promise<void> {
    // A request that needs the keys reports the failure; from here it would only flood the log.
    await this.ring.current().catch(() => undefined);
  }
}
