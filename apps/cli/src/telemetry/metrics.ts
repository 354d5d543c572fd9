import { setTimeout as sleep } from 'node:timers/promises';
import { entryOf } from '@adtill/kernel';
import type { Labels, Meter, Metric, GaugeSample } from '@adtill/platform';
import { fastify } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** A database that is down must not take the other metrics with it. */
const READ_TIMEOUT_MS = 2_000;

type Read = () => Promise<GaugeSample[]>;

/** The Prometheus registry, and the port that shows it. */
export class Metrics {
  private readonly registry = new Registry();
  private readonly counters = new Map<string, Counter>();
  private readonly histograms = new Map<string, Histogram>();
  private readonly gauges = new Map<string, Read[]>();
  private readonly server = fastify({ forceCloseConnections: true });

  constructor(private readonly address: { host: string; port: number }) {
    this.server.get('/metrics', async (_, reply) =>
      reply.type(this.registry.contentType).send(await this.registry.metrics()),
    );
  }

  meterFor(tenant: string | null): Meter {
    const own: Labels = tenant === null ? {} : { tenant };
    const describe = ({ name, help, labels = [] }: Metric): Description => ({
      name,
      help,
      labelNames: [...Object.keys(own), ...labels],
      registers: [this.registry],
    });
    return {
      isOn: true,
      counter: (metric) => {
        const counter = entryOf(this.counters, metric.name, () => new Counter(describe(metric)));
        return (amount, labels) => counter.inc({ ...own, ...labels }, amount);
      },
      histogram: (metric, buckets) => {
        const create = (): Histogram =>
          new Histogram({ ...describe(metric), buckets: [...buckets] });
        const histogram = entryOf(this.histograms, metric.name, create);
        return (value, labels) => histogram.observe({ ...own, ...labels }, value);
      },
      gauge: (metric, read) => {
        entryOf(this.gauges, metric.name, () => createGauge(describe(metric))).push(async () => {
          const found = await read();
          const samples: GaugeSample[] = typeof found === 'number' ? [{ value: found }] : found;
          return samples.map(({ value, labels }) => ({ value, labels: { ...own, ...labels } }));
        });
      },
    };
  }

  async listen(): Promise<string> {
    const { host, port } = this.address;
    collectDefaultMetrics({ register: this.registry });
    const address = await this.server.listen({ host, port }).catch((cause: unknown) => {
      throw new Error(
        `Cannot listen at ADTILL_METRICS_HOST ${host} and ADTILL_METRICS_PORT ${port}: ${String(cause)}`,
        { cause },
      );
    });
    return `${address}/metrics`;
  }

  async stop(): Promise<void> {
    await this.server.close();
  }
}

interface Description {
  name: string;
  help: string;
  labelNames: string[];
  registers: Registry[];
}

/** Gives the list of the gauge's sources, for each application to add its own. */
function createGauge(description: Description): Read[] {
  const sources: Read[] = [];
  new Gauge({
    ...description,
    async collect() {
      const tooLate = sleep<GaugeSample[]>(READ_TIMEOUT_MS, [], { ref: false });
      const samples = await Promise.all(
        sources.map((read) => Promise.race([read().catch(() => []), tooLate])),
      );
      this.reset();
      for (const { value, labels = {} } of samples.flat()) this.set(labels, value);
    },
  });
  return sources;
}
