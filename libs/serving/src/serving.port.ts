import { OutboxFeed } from '@adtill/kernel';

/** No context calls serving, except to read its outbox. */
export abstract class ServingPort extends OutboxFeed {}
