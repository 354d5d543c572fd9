import { jetstreamManager, type JetStreamManager } from '@nats-io/jetstream';
import { connect, type ConnectionOptions, type MsgHdrs } from '@nats-io/transport-node';
// The benchmark loads this file too.
import { queueNames, type QueueNames } from '../../libs/platform/src/queue/settings';
import { until } from './waiting';

/** Uses the queue as an ad server and its operator would. */
export class QueueClient {
  private constructor(
    readonly manager: JetStreamManager,
    readonly names: QueueNames,
    readonly close: () => Promise<void>,
  ) {}

  /** Waits until Adtill has made its streams and its consumer. */
  static async connect(url: string, tenant?: string, options: ConnectionOptions = {}) {
    const connection = await connect({
      servers: url,
      maxReconnectAttempts: -1,
      reconnectTimeWait: 50,
      ...options,
    });
    const manager = await jetstreamManager(connection, { timeout: 2_000 });
    const client = new QueueClient(manager, queueNames(tenant), () => connection.close());
    await until(() => client.consumer().catch(() => null));
    return client;
  }

  /** A string or bytes are sent as they are, and anything else as JSON. */
  publish(body: unknown, headers?: MsgHdrs) {
    const isRaw = typeof body === 'string' || body instanceof Uint8Array;
    return this.manager
      .jetstream()
      .publish(this.names.subject, isRaw ? body : JSON.stringify(body), { headers });
  }

  consumer() {
    return this.manager.consumers.info(this.names.stream, this.names.consumer);
  }

  /** Waits until all but `left` messages have been acknowledged. */
  drained(left = 0) {
    return until(async () => {
      const info = await this.consumer().catch(() => null);
      return info && info.num_pending + info.num_ack_pending <= left;
    });
  }

  /** Gives the dead letters, and removes them. */
  async takeDeadLetters() {
    const { streams } = this.manager;
    const { state } = await streams.info(this.names.deadStream);
    const letters = [];
    for (let seq = state.last_seq - state.messages + 1; seq <= state.last_seq; seq++) {
      const { data, header } = (await streams.getMessage(this.names.deadStream, { seq }))!;
      letters.push({
        body: Buffer.from(data).toString(),
        reason: header.get('Adtill-Reason'),
        detail: JSON.parse(header.get('Adtill-Detail')),
        sequence: Number(header.get('Adtill-Sequence')),
        index: Number(header.get('Adtill-Index')),
        receivedAt: header.get('Adtill-Received-At'),
      });
    }
    await streams.purge(this.names.deadStream);
    return letters;
  }
}
