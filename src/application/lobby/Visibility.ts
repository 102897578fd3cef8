/** Port: whether the game's tab is in the background. It is reactive. */
export interface Visibility {
  readonly isHidden: boolean;
}
