import type { Rival } from './rivals.ts';

export interface ContainerBinding {
  /** What is asked for. */
  readonly token: string;
  /** Of the instance that the container gives. */
  readonly className: string;
  readonly dependencies: readonly string[];
}

/** Port: shows the container to the lab, since only a composition root may use it directly. */
export abstract class ContainerInspector {
  abstract bindings(): readonly ContainerBinding[];

  /** Binds Rival to another class, and returns the new instance. */
  abstract rebindRival(To: new () => Rival): Rival;
}
