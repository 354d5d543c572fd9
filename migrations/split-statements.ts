/** Text in which a semicolon ends nothing: comments, strings, quoted names and function bodies. */
const QUOTED =
  /--.*|\/\*[^]*?\*\/|\bE'(?:\\[^]|[^\\'])*'|'[^']*'|"[^"]*"|(?<tag>\$(?:[a-z_]\w*)?\$)[^]*?\k<tag>/;
const STATEMENT = new RegExp(`(?:${QUOTED.source}|[^;])+`, 'gi');

/** Citus sends the whole text of a change to each shard, where it must be one statement. */
export function splitStatements(text: string): string[] {
  return (text.match(STATEMENT) ?? []).map((statement) => statement.trim()).filter(Boolean);
}
