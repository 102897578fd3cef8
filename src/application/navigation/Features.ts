export type Feature = 'sound' | 'gamepads' | 'menus' | 'files' | 'replays' | 'arenas' | 'coach' | 'lab' | 'online';

/** The parts of the game that a first rally can do without, each fetched when it is first needed. */
export abstract class Features {
  /** Resolves once it is in, or once the player has been told that it failed to load. */
  abstract add(feature: Feature): Promise<void>;
}
