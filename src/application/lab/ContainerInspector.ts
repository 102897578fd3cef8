import type { Rival } from './rivals.ts';

export interface Binding {
  /** What is asked for. */
  readonly token: string;
  /** The class of what the container answers with. */
  readonly made: string;
  readonly needs: readonly string[];
}

/** The lab's window on the container, which only a composition root may touch. */
export abstract class ContainerInspector {
  abstract bindings(): readonly Binding[];

  /** Binds Rival afresh, and gives what the container then makes of it. */
  abstract rebindRival(To: new () => Rival): Rival;
}
