import type { ComponentChild } from 'preact';
import type { ScreenName } from '../../application/navigation/Route.ts';

export abstract class Screen {
  abstract readonly name: ScreenName;
  /** Runs again whenever a signal that it read changes. */
  abstract render(): ComponentChild;
}
