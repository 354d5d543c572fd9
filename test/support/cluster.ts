export * from '../../apps/cli/src/private-postgres';
