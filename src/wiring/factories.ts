import type { Bind, MapToResolvedValueInjectOptions } from 'inversify';
import type { Notices } from '../application/notices/Notices.ts';
import type { Repository } from '../domain/shared/index.ts';
import type { JsonFormat } from '../infrastructure/storage/JsonFormat.ts';
import { JsonRepository } from '../infrastructure/storage/JsonRepository.ts';
import type { KeyValueStore } from '../infrastructure/storage/KeyValueStore.ts';

/** Binds an undecorated class through a factory, so the compiler checks the list against its constructor. */
export function bindPlain<Needs extends unknown[]>(
  bind: Bind,
  Class: new (...needs: Needs) => unknown,
  needs: MapToResolvedValueInjectOptions<Needs>,
): void {
  bind(Class).toResolvedValue((...dependencies: Needs) => new Class(...dependencies), needs);
}

export function jsonRepository<Value>(format: JsonFormat<Value>) {
  return (store: KeyValueStore, notices: Notices): Repository<Value> => new JsonRepository(format, store, notices);
}
