import { quantise, type Intent } from '../../domain/game/Intent.ts';
import type { PerSide } from '../../domain/geometry/Side.ts';
import type { Rules } from '../../domain/rules/Rules.ts';

/** All that decides a match. A CPU's intents are written down like anyone's, so retuning it breaks no replay. */
export class Recording {
  constructor(
    readonly rules: Rules,
    readonly seed: number,
    /** A seat such as "human" or "cpu-3", or a bot's name. */
    readonly players: PerSide<string>,
    /** One for each tick. */
    readonly intents: PerSide<Intent[]> = { left: [], right: [] },
  ) {}

  get ticks(): number {
    return this.intents.left.length;
  }

  add(left: Intent, right: Intent): void {
    this.intents.left.push(quantise(left));
    this.intents.right.push(quantise(right));
  }
}
