import * as v from 'valibot';
import type { JsonFormat } from '../JsonFormat.ts';

export const nicknameFormat: JsonFormat<string> = { name: 'nickname', schema: v.pipe(v.string(), v.maxLength(100)) };
