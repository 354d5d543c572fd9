const UUID = '[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}';

/** As `packText` does. OFFSET keeps the search from being repeated for each use of its result. */
export const packed = (text: string): string => `(
  SELECT coalesce(
    convert_to(left(${text}, strpos(${text}, found) - 1), 'UTF8') || decode('00', 'hex') || uuid_send(found::uuid)
      || convert_to(substr(${text}, strpos(${text}, found) + 36), 'UTF8'),
    convert_to(${text}, 'UTF8'))
  FROM (SELECT substring(${text} FROM '${UUID}') AS found OFFSET 0) search)`;
