/** Port: whether the game's tab is in the background. It is reactive. */
export abstract class Visibility {
  abstract readonly isHidden: boolean;
}
