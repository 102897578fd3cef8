import type { ComponentChild } from 'preact';
import type { ScreenName } from '../../application/screens/ScreenFlow.ts';

export abstract class Screen {
  abstract readonly name: ScreenName;
  abstract render(): ComponentChild;
}
