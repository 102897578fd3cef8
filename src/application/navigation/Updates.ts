import type { Signal } from '../../domain/shared/index.ts';

/** Newer builds of the game, which download in the background and wait to be asked for. */
export abstract class Updates {
  /** A restart would give another build than the one that this tab is running. */
  abstract readonly isReady: boolean;
  abstract readonly changed: Signal;

  /** Stores this build for offline play, and starts to look for newer ones. */
  abstract keepForOffline(): Promise<void>;

  /** Restarts this tab, and no other, on the new build. */
  abstract apply(): void;
}
