/** Adtill's own series, by their names and labels, without `adtill_`. */
export async function metricsAt(url: string) {
  const text = await (await fetch(url)).text();
  const series = [...text.matchAll(/^adtill_(\S+) (\S+)$/gm)];
  return Object.fromEntries(series.map(([, name, value]) => [name, Number(value)]));
}

export function metricsOf(server: { output: { stdout: string } }) {
  return metricsAt(/Metrics are at (\S+)/.exec(server.output.stdout)![1]!);
}
