import type { Question } from '../exchange';
import type { Surroundings } from '../surroundings';
import type { Business } from './business';

/** What a step of the history can use besides the site's API. */
export interface Stage extends Surroundings {
  /** Runs each of the server's jobs once, or only those of one class. They never run by themselves. */
  runJobs: (only?: string) => Promise<void>;
  /** Runs them until they have also done what they leave for each other. */
  settle: () => Promise<void>;
  /** Runs a command of `adtill` for the site. */
  command: (site: Business, ...args: string[]) => Promise<string>;
}

type Step = (site: Business, stage: Stage) => Promise<unknown>;
type Questions = (site: Business) => Question[] | Promise<Question[]>;

/** One part of the product: what is done with it before the upgrade, and what is asked after. */
export interface Topic {
  january?: Step;
  february?: Step;
  march?: Step;
  /** No job runs after these, so the work that they leave for one meets the upgrade. */
  lastChanges?: Step;
  /** Reads that show that work done. A replay waits for them before it goes on. */
  resumed?: Questions;
  /** Asked before any write. */
  reads?: Questions;
  /** No answer may depend on whether a job has run since the write before. */
  writes?: Questions;
}
