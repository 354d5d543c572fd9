import type { Sample } from './measure';

const whole = (value: number) => Math.round(value).toLocaleString('en');

function table(rows: string[][]) {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]!.length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`;
  return [rows[0]!, widths.map((width) => '-'.repeat(width)), ...rows.slice(1)]
    .map(line)
    .join('\n');
}

/** Collects figures and targets, and prints them as Markdown. */
export class Scorecard {
  private readonly figures = [['Case', 'A second', 'Median ms', 'p99 ms']];
  private readonly targets = [['Measure', 'Result', 'Target', 'Met']];

  add(samples: Record<string, Sample>) {
    for (const [name, { rate, p50Ms, p99Ms }] of Object.entries(samples)) {
      this.figures.push([name, whole(rate), p50Ms.toFixed(1), p99Ms.toFixed(1)]);
    }
  }

  atLeast(name: string, value: number, target: number) {
    this.targets.push([
      name,
      value.toFixed(2),
      `at least ${target}`,
      value >= target ? 'yes' : 'no',
    ]);
  }

  under(name: string, value: number, target: number) {
    this.targets.push([
      name,
      value < 100 ? value.toFixed(2) : whole(value),
      `under ${target}`,
      value < target ? 'yes' : 'no',
    ]);
  }

  /** A figure that has no target. */
  note(name: string, value: number) {
    this.targets.push([name, value.toFixed(2), '', '']);
  }

  toString() {
    return `${table(this.figures)}\n\n${table(this.targets)}`;
  }
}
