import type { Notices } from '../application/notices/Notices.ts';
import type { Repository } from '../domain/shared/index.ts';
import type { JsonFormat } from '../infrastructure/storage/JsonFormat.ts';
import { JsonRepository } from '../infrastructure/storage/JsonRepository.ts';
import type { KeyValueStore } from '../infrastructure/storage/KeyValueStore.ts';

interface Loadable {
  load(): Promise<void>;
}

/** A factory for an undecorated class, which lets the compiler check the dependencies bound to it. */
export function plain<Needs extends unknown[], Made>(Class: new (...needs: Needs) => Made): (...needs: Needs) => Made {
  return (...needs) => new Class(...needs);
}

/** The same, for a class that must load its data before it is used. */
export function loaded<Needs extends unknown[], Made extends Loadable>(Class: new (...needs: Needs) => Made) {
  return async (...needs: Needs): Promise<Made> => {
    const made = new Class(...needs);
    await made.load();
    return made;
  };
}

/** An activation handler that starts to load a service's data, and does not wait for it. */
export function startLoading<Service extends Loadable>(_: unknown, service: Service): Service {
  void service.load();
  return service;
}

export function jsonRepository<Value>(format: JsonFormat<Value>) {
  return (store: KeyValueStore, notices: Notices): Repository<Value> => new JsonRepository(format, store, notices);
}
