import { required, type Id } from '@adtill/kernel';

/** A campaign was given the external id. */
export interface Assignment {
  readonly campaignId: Id;
  readonly at: Date;
}

/** The campaigns that one external id has named. */
export class ExternalIdHistory {
  /** Whether any campaign but its present holder has had it, deleted ones included. */
  readonly hasMoved: boolean;

  constructor(
    readonly holder: Id,
    private readonly oldestFirst: readonly Assignment[],
  ) {
    this.hasMoved = oldestFirst.some(({ campaignId }) => campaignId !== holder);
  }

  hasNamed(campaignId: string): boolean {
    return this.oldestFirst.some((assignment) => assignment.campaignId === campaignId);
  }

  /**
   * The campaign that last got the id before `instant`. For an earlier moment it is the first to
   * get it, because an imported log is often older than its campaigns.
   */
  namedAt(instant: Date): Id {
    const assignment = this.oldestFirst.findLast(({ at }) => at <= instant) ?? this.oldestFirst[0];
    return required(assignment, 'an assignment to its holder').campaignId;
  }
}
