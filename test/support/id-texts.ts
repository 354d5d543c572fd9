import fc from 'fast-check';

const piece = fc.oneof(
  fc.uuid(),
  fc.uuid().map((uuid) => uuid.toUpperCase()),
  fc.uuid().map((uuid) => uuid.slice(1)),
  fc.string({ unit: 'binary', maxLength: 5 }).filter((text) => !text.includes('\0')),
  fc.constantFrom(':click', 'abc', '-', '\n', '\\x00', '00000000-0000-0000-0000-000000000000'),
);

/** Texts with UUIDs, and near misses, in any place. */
export const idText = fc.array(piece, { maxLength: 3 }).map((pieces) => pieces.join(''));
