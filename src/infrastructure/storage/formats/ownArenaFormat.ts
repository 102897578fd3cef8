import * as v from 'valibot';
import type { OwnArena } from '../../../domain/arena/index.ts';
import { parsePlan } from '../../schemas/parsePlan.ts';
import type { JsonFormat } from '../JsonFormat.ts';

export const ownArenaFormat: JsonFormat<OwnArena> = {
  name: 'arena',
  schema: v.object({ id: v.string(), name: v.string(), plan: v.pipe(v.unknown(), v.transform(parsePlan)) }),
  toData: ({ id, name, plan }) => ({ id, name, plan }),
  maxLength: 4_000_000,
};
