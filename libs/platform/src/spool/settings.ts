export abstract class SpoolSettings {
  /** The spools are in its folder `spool`. */
  abstract readonly dataDir: string;
  /** For each spool, whichever processes write to it. */
  abstract readonly spoolMib: number;
}
