import { presets } from '../../domain/game/index.ts';
import { CPU_SEATS, DEFAULT_CPU, type CpuSeat } from '../../domain/opponent/index.ts';
import { Repository } from '../../domain/shared/index.ts';
import type { Notices } from '../notices/Notices.ts';
import { DEFAULT_SETUP, humansIn, type LocalSetup } from '../setup/MatchSetup.ts';
import { StoredValue } from '../storage/StoredValue.ts';

export interface SavedSetup extends LocalSetup {
  /** The CPU to come back to when a second player leaves. */
  readonly rival: CpuSeat;
}

export abstract class LastSetupRepository extends Repository<SavedSetup> {}

/** The match setup that the player last chose, which the Play button uses. */
export class LastSetup extends StoredValue<SavedSetup> {
  constructor(repository: LastSetupRepository, notices: Notices) {
    super(repository, { ...DEFAULT_SETUP, rival: DEFAULT_CPU }, notices);
  }

  /** Choosing a preset also sets its target score. */
  choose(choice: Partial<LocalSetup>): void {
    const rival = CPU_SEATS.find((seat) => seat === choice.left || seat === choice.right);
    const target = choice.rules && presets[choice.rules].target;
    void this.change((setup) => ({ ...setup, rival: rival ?? setup.rival, target: target ?? setup.target, ...choice }));
  }

  /** From two players to one, and from anything else to two. */
  switchPlayers(): void {
    this.choose({ left: 'human', right: humansIn(this.value).length === 2 ? this.value.rival : 'human' });
  }
}
