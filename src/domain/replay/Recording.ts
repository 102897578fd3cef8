import type { Arena } from '../arena/index.ts';
import { quantise, type Intent, type Rules } from '../game/index.ts';
import type { PerSide, Side } from '../shared/index.ts';

/** All that decides a match. A CPU's intents are written down like anyone's, so retuning it breaks no replay. */
export class Recording {
  /** Set for an online match, whose players are nicknames and not seats. */
  online: { readonly forfeitedBy?: Side } | undefined;

  constructor(
    readonly rules: Rules,
    readonly seed: number,
    /** A seat such as "human" or "cpu-3", or a bot's name. */
    readonly players: PerSide<string>,
    readonly arena?: Arena,
    /** One for each tick. */
    readonly intents: PerSide<Intent[]> = { left: [], right: [] },
  ) {}

  get ticks(): number {
    return this.intents.left.length;
  }

  add(left: Intent, right: Intent): void {
    // An intent that is refused must not leave one side a tick ahead.
    const checkedRight = quantise(right);
    this.intents.left.push(quantise(left));
    this.intents.right.push(checkedRight);
  }
}
