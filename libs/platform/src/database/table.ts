import {
  EntitySchema,
  type EntitySchemaColumnOptions,
  type EntitySchemaOptions,
  type MigrationInterface,
} from 'typeorm';

export type TableShape<Row> = Pick<
  EntitySchemaOptions<Row>,
  'indices' | 'checks' | 'foreignKeys'
> & {
  /** Every field of the row type needs a column. */
  readonly columns: { readonly [Column in keyof Row]-?: EntitySchemaColumnOptions };
  /** On Citus, `adtill distribute` spreads the rows by this column. Each unique key starts with it. */
  readonly distributedBy?: 'advertiser_id';
};

/** A TypeORM entity that does not know its schema yet, so that no store ever spells one. */
export class Table<Row extends object = object> {
  /** Unique among all contexts; a foreign key names its target by this. */
  readonly entityName: string;
  readonly distributedBy: string | null;

  constructor(
    readonly context: string,
    readonly name: string,
    readonly shape: TableShape<Row>,
  ) {
    this.entityName = `${context}:${name}`;
    this.distributedBy = shape.distributedBy ?? null;
  }

  entityIn(schema: string): EntitySchema {
    return new EntitySchema({ ...this.shape, name: this.entityName, tableName: this.name, schema });
  }
}

/** What a context keeps in its schema. Each context's module provides one. */
export class ContextStorage {
  constructor(
    readonly context: string,
    readonly tables: readonly Pick<Table, 'entityIn' | 'name' | 'distributedBy'>[],
    readonly migrations: readonly (new () => MigrationInterface)[],
    /** `migratesFirst` is for a context that takes tables over from another. */
    readonly order = { migratesFirst: false },
  ) {}
}
