export const LATENCY_BUCKETS_SECONDS = [
  0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15,
];

export type Labels = Readonly<Record<string, string>>;

export interface Metric {
  readonly name: string;
  readonly help: string;
  readonly labels?: readonly string[];
}

export interface GaugeSample {
  readonly value: number;
  readonly labels?: Labels;
}

type Observe = (value: number, labels?: Labels) => void;
type GaugeValue = number | GaugeSample[];

/** A provider injects it, and registers its metrics when it is created. */
export abstract class Meter {
  /** For skipping work that only a metric needs. */
  abstract readonly isOn: boolean;
  abstract counter(metric: Metric): Observe;
  abstract histogram(metric: Metric, buckets: readonly number[]): Observe;
  /** `read` runs at each scrape. If it fails or is slow, the scrape goes without its value. */
  abstract gauge(metric: Metric, read: () => GaugeValue | Promise<GaugeValue>): void;
}

const ignore = (): void => undefined;

export const NO_METER: Meter = {
  isOn: false,
  counter: () => ignore,
  histogram: () => ignore,
  gauge: ignore,
};
