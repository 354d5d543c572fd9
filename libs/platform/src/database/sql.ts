import { escapeIdentifier } from 'pg';
import { Table } from './table';

export class Sql {
  constructor(
    private readonly strings: readonly string[],
    private readonly parts: readonly unknown[],
  ) {}

  render(
    schemaOf: (context: string) => string,
    values: unknown[] = [],
  ): { text: string; values: unknown[] } {
    let text = '';
    this.strings.forEach((literal, index) => {
      text += literal;
      if (index === this.parts.length) return;
      const part = this.parts[index];
      if (part instanceof Sql) text += part.render(schemaOf, values).text;
      else if (part instanceof Table)
        text += `${escapeIdentifier(schemaOf(part.context))}.${part.name}`;
      else text += `$${values.push(part)}`;
    });
    return { text, values };
  }
}

/** A table becomes its qualified name, SQL is spliced in, and anything else is a parameter. */
export function sql(strings: TemplateStringsArray, ...parts: unknown[]): Sql {
  return new Sql(strings, parts);
}

export function joinSql(
  parts: readonly Sql[],
  separator: ', ' | ' AND ' | ' OR ' | ' UNION ALL ',
): Sql {
  return new Sql(
    ['', ...parts.map((_, index) => (index < parts.length - 1 ? separator : ''))],
    parts,
  );
}

export function identifier(name: string): Sql {
  return new Sql([escapeIdentifier(name)], []);
}
