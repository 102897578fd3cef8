/** Port: protects the game's data from being deleted by the browser when the disk runs low. */
export abstract class PersistentStorage {
  /** The browser may ask the player, so do not call this during play. */
  abstract preventEviction(): void;
}
