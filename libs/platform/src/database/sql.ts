import { escapeIdentifier } from 'pg';
import { Table } from './table';

interface Layouts {
  readonly single: Sql;
  readonly distributed: Sql;
}

class LayoutChoice {
  constructor(readonly layouts: Layouts) {}
}

export class Sql {
  constructor(
    private readonly strings: readonly string[],
    private readonly parts: readonly unknown[],
  ) {}

  /** Whether it would reach the workers of a Citus cluster. */
  get namesDistributedTable(): boolean {
    return this.parts.some((part) => {
      if (part instanceof LayoutChoice) return part.layouts.distributed.namesDistributedTable;
      if (part instanceof Sql) return part.namesDistributedTable;
      return part instanceof Table && part.distributedBy !== null;
    });
  }

  render(
    schemaOf: (context: string) => string,
    layout: keyof Layouts = 'single',
    values: unknown[] = [],
  ): { text: string; values: unknown[] } {
    let text = '';
    this.strings.forEach((literal, index) => {
      text += literal;
      if (index === this.parts.length) return;
      const given = this.parts[index];
      const part = given instanceof LayoutChoice ? given.layouts[layout] : given;
      if (part instanceof Sql) text += part.render(schemaOf, layout, values).text;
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

/** For the few queries whose fastest form on one PostgreSQL is one that Citus refuses. */
export function byLayout(layouts: Layouts): Sql {
  return sql`${new LayoutChoice(layouts)}`;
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

/** A condition of null does not filter. */
export function allOf(...conditions: readonly (Sql | null)[]): Sql {
  return joinSql([sql`true`, ...conditions.filter((condition) => condition !== null)], ' AND ');
}

export function identifier(name: string): Sql {
  return new Sql([escapeIdentifier(name)], []);
}
