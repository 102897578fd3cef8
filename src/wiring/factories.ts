import type { Bind, MapToResolvedValueInjectOptions } from 'inversify';
import type { Notices } from '../application/notices/Notices.ts';
import type { Repository } from '../domain/shared/index.ts';
import type { JsonFormat } from '../infrastructure/storage/JsonFormat.ts';
import { JsonRepository } from '../infrastructure/storage/JsonRepository.ts';
import type { KeyValueStore } from '../infrastructure/storage/KeyValueStore.ts';

/** A factory for an undecorated class, which lets the compiler check the dependencies bound to it. */
export function plain<Needs extends unknown[], Made>(Class: new (...needs: Needs) => Made): (...needs: Needs) => Made {
  return (...needs) => new Class(...needs);
}

/** Binds an undecorated class to its own name, with its constructor's dependencies in order. */
export function bindPlain<Needs extends unknown[]>(
  bind: Bind,
  Class: new (...needs: Needs) => unknown,
  needs: MapToResolvedValueInjectOptions<Needs>,
): void {
  bind(Class).toResolvedValue(plain(Class), needs);
}

export function jsonRepository<Value>(format: JsonFormat<Value>) {
  return (store: KeyValueStore, notices: Notices): Repository<Value> => new JsonRepository(format, store, notices);
}
