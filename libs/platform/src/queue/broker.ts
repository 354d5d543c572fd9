import { unescape } from 'node:querystring';
import { required } from '@adtill/kernel';
import {
  AckPolicy,
  DiscardPolicy,
  JetStreamApiCodes,
  JetStreamApiError,
  jetstreamManager,
  RetentionPolicy,
  StorageType,
  type Consumer,
  type JetStreamManager,
  type JsMsg,
} from '@nats-io/jetstream';
import {
  connect,
  headers,
  millis,
  nanos,
  type ConnectionOptions,
  type NatsConnection,
} from '@nats-io/transport-node';
import type { DeadLetter } from './message-handler';
import type { QueueNames } from './settings';

const CONNECT_TIMEOUT_MS = 5_000;
/** Two that go unanswered close the connection. */
const PING_INTERVAL_MS = 10_000;
/** How long the messages of an instance that has died wait for another. */
const ACK_WAIT_MS = 10_000;
const MAX_UNACKNOWLEDGED = 20_000;
const DEAD_LETTER_DUPLICATE_WINDOW_MS = 600_000;
/** Messages leave this much of the broker's limit free, for a dead letter's headers. */
const HEADER_ROOM_BYTES = 4_096;
const MAX_DETAIL_CHARACTERS = 400;

export interface Backlog {
  readonly waiting: number;
  readonly unacknowledged: number;
  readonly dead: number;
}

/** One connection to NATS, with the streams and the consumer in place. It does not reconnect. */
export class Broker {
  private constructor(
    private readonly connection: NatsConnection,
    private readonly manager: JetStreamManager,
    private readonly names: QueueNames,
    readonly consumer: Consumer,
    readonly ackWaitMs: number,
  ) {}

  static async open(urls: readonly string[], names: QueueNames): Promise<Broker> {
    const connection = await connect(connectionOptions(urls));
    try {
      const manager = await jetstreamManager(connection);
      await createMissing(manager, names, maxBodyBytes(connection));
      const consumer = await manager.jetstream().consumers.get(names.stream, names.consumer);
      const { ack_policy, ack_wait, max_deliver = -1 } = (await consumer.info(true)).config;
      if (ack_policy !== AckPolicy.Explicit || max_deliver > 0) {
        throw new Error(
          `The consumer ${names.consumer} could lose events; it needs explicit acks and no max_deliver`,
        );
      }
      const ackWaitMs = ack_wait ? millis(ack_wait) : ACK_WAIT_MS;
      return new Broker(connection, manager, names, consumer, ackWaitMs);
    } catch (error) {
      await connection.close();
      throw error;
    }
  }

  get isClosed(): boolean {
    return this.connection.isClosed();
  }

  /** Answers once the broker has stored it. */
  async sendToDeadLetters(
    { body, index, reason, detail }: DeadLetter,
    source: JsMsg,
  ): Promise<void> {
    const kept = body.subarray(0, maxBodyBytes(this.connection));
    const fields = headers();
    fields.set('Adtill-Reason', reason);
    // As JSON, because it can quote the sender, and a header cannot hold a line break.
    fields.set('Adtill-Detail', JSON.stringify(detail.slice(0, MAX_DETAIL_CHARACTERS)));
    fields.set('Adtill-Sequence', String(source.seq));
    fields.set('Adtill-Index', String(index));
    fields.set('Adtill-Received-At', source.timestamp);
    if (kept.length < body.length) fields.set('Adtill-Truncated', 'true');
    await this.manager.jetstream().publish(this.names.deadSubject, kept, {
      headers: fields,
      // The broker drops the copy that a redelivery makes.
      msgID: `${source.timestamp}/${source.seq}/${index}`,
    });
  }

  async backlog(): Promise<Backlog> {
    const { stream, consumer, deadStream } = this.names;
    const live = await this.manager.consumers.info(stream, consumer);
    const { state } = await this.manager.streams.info(deadStream);
    return {
      waiting: live.num_pending,
      unacknowledged: live.num_ack_pending,
      dead: state.messages,
    };
  }

  /** Sends the last acknowledgements first, unless the broker does not answer. */
  async close(): Promise<void> {
    if (this.isClosed) return;
    await this.manager.getAccountInfo().catch(() => undefined);
    await this.connection.close();
  }
}

/** The client reads only the host and the port from a URL. */
function connectionOptions(urls: readonly string[]): ConnectionOptions {
  const { protocol, username, password } = new URL(required(urls[0], 'a NATS server'));
  const [user, pass] = [username, password].map((text) => unescape(text));
  return {
    name: 'adtill',
    servers: urls.map((url) => new URL(url).host),
    timeout: CONNECT_TIMEOUT_MS,
    pingInterval: PING_INTERVAL_MS,
    reconnect: false,
    ...(protocol === 'tls:' && { tls: {} }),
    ...(user && (pass ? { user, pass } : { token: user })),
  };
}

function maxBodyBytes({ info }: NatsConnection): number {
  return required(info, 'the broker’s limits').max_payload - HEADER_ROOM_BYTES;
}

/** What exists stays as its operator made it, with its replicas and limits. */
async function createMissing(
  { streams, consumers }: JetStreamManager,
  names: QueueNames,
  maxMessageBytes: number,
): Promise<void> {
  // A full stream refuses new messages, rather than dropping old ones.
  const lasting = { storage: StorageType.File, discard: DiscardPolicy.New };
  await streams.info(names.deadStream).catch(
    ifMissing(() =>
      streams.add({
        ...lasting,
        name: names.deadStream,
        subjects: [names.deadSubject],
        duplicate_window: nanos(DEAD_LETTER_DUPLICATE_WINDOW_MS),
      }),
    ),
  );
  await streams.info(names.stream).catch(
    ifMissing(() =>
      streams.add({
        ...lasting,
        name: names.stream,
        subjects: [names.subject],
        retention: RetentionPolicy.Workqueue,
        max_msg_size: maxMessageBytes,
      }),
    ),
  );
  await consumers.info(names.stream, names.consumer).catch(
    ifMissing(() =>
      consumers.add(names.stream, {
        durable_name: names.consumer,
        ack_policy: AckPolicy.Explicit,
        ack_wait: nanos(ACK_WAIT_MS),
        max_ack_pending: MAX_UNACKNOWLEDGED,
      }),
    ),
  );
}

const MISSING: readonly number[] = [
  JetStreamApiCodes.StreamNotFound,
  JetStreamApiCodes.ConsumerNotFound,
];

function ifMissing(create: () => Promise<unknown>): (error: unknown) => Promise<unknown> {
  return (error) => {
    if (error instanceof JetStreamApiError && MISSING.includes(error.code)) return create();
    throw error;
  };
}
