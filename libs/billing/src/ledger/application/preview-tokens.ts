/** A token stands for what a preview showed, so that the action can refuse to do anything else. */
export abstract class PreviewTokens {
  abstract of(facts: unknown): string;
}
