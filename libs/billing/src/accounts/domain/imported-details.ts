/** They mean something only together, so one that is new brings the others with it. */
const GROUPS: readonly (readonly string[])[] = [
  ['street', 'street2', 'city', 'postalCode', 'region'],
  ['endpointScheme', 'endpointId'],
  ['taxCategory', 'taxRate', 'taxRateFrom', 'taxExemptionReason'],
];

/**
 * The details that a file gives anew. One that was imported last time is left out, so that an old
 * file cannot undo what finance or the advertiser has changed since.
 */
export function newDetails<Details extends object>(
  given: Details,
  imported: Partial<Details>,
): Partial<Details> {
  const last = new Map(Object.entries(imported));
  const details = Object.entries(given).filter(([, value]) => value !== undefined);
  const changed = details
    .filter(([name, value]) => value !== last.get(name))
    .flatMap(([name]) => GROUPS.find((group) => group.includes(name)) ?? name);
  return Object.fromEntries(details.filter(([name]) => changed.includes(name))) as Partial<Details>;
}
