import * as v from 'valibot';
import { Records } from '../../../domain/career/index.ts';
import { PRESET_NAMES } from '../../../domain/game/index.ts';
import { CPU_SEATS } from '../../../domain/opponent/index.ts';
import type { JsonFormat } from '../JsonFormat.ts';

const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));

const Book = v.object({
  // Any kind of record is accepted, so a new kind needs no migration, and an older game does not erase it.
  bests: v.record(v.picklist(PRESET_NAMES), v.record(v.string(), Amount)),
  results: v.record(v.picklist(CPU_SEATS), v.object({ won: Amount, lost: Amount })),
});

export const recordsFormat: JsonFormat<Records> = {
  name: 'records',
  schema: v.pipe(
    v.object({ ...Book.entries, assisted: Book }),
    v.transform(({ assisted, ...standard }) => new Records({ standard, assisted })),
  ),
  toData: ({ books }) => ({ ...books.standard, assisted: books.assisted }),
  migrations: [(version1) => ({ ...version1, assisted: { bests: {}, results: {} } })],
};
