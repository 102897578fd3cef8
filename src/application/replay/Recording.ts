import type { Arena } from '../../domain/arena/Arena.ts';
import { quantise, type Intent } from '../../domain/game/Intent.ts';
import type { PerSide, Side } from '../../domain/geometry/Side.ts';
import type { PresetName } from '../../domain/rules/presets.ts';
import type { Rules, RulesDraft } from '../../domain/rules/Rules.ts';
import { rulesFrom } from '../headless/rulesFrom.ts';

/** All that decides a match. A CPU's intents are written down like anyone's, so retuning it breaks no replay. */
export class Recording {
  readonly rules: Rules;
  /** Set for an online match, whose players are nicknames and not seats. */
  online: { readonly forfeitedBy?: Side } | undefined;

  constructor(
    rules: PresetName | RulesDraft,
    readonly seed: number,
    /** A seat such as "human" or "cpu-3", or a bot's name. */
    readonly players: PerSide<string>,
    readonly arena?: Arena,
    /** One for each tick. */
    readonly intents: PerSide<Intent[]> = { left: [], right: [] },
  ) {
    this.rules = rulesFrom(rules);
  }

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
