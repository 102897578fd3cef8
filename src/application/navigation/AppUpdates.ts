/** Port: newer builds of the game, which download in the background. */
export abstract class AppUpdates {
  /** A reload would give another build than the one that this tab is running. */
  abstract readonly isReady: boolean;

  /** Stores this build for offline play, and starts to look for newer ones. */
  abstract cacheForOffline(): Promise<void>;

  /** Reloads this tab, and no other, on the new build. */
  abstract apply(): void;
}
