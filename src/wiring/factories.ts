import type { Bind, MapToResolvedValueInjectOptions } from 'inversify';
import type { Notices } from '../application/notices/Notices.ts';
import type { Repository } from '../domain/shared/index.ts';
import type { JsonFormat } from '../infrastructure/storage/JsonFormat.ts';
import { JsonRepository } from '../infrastructure/storage/JsonRepository.ts';
import type { KeyValueStore } from '../infrastructure/storage/KeyValueStore.ts';

/** Binds an undecorated class through a factory, so the compiler checks the list against its constructor. */
export function bindPlain<Dependencies extends unknown[]>(
  bind: Bind,
  Class: new (...dependencies: Dependencies) => unknown,
  tokens: MapToResolvedValueInjectOptions<Dependencies>,
): void {
  bind(Class).toResolvedValue((...dependencies: Dependencies) => new Class(...dependencies), tokens);
}

export function jsonRepository<Value>(format: JsonFormat<Value>) {
  return (store: KeyValueStore, notices: Notices): Repository<Value> => new JsonRepository(format, store, notices);
}
