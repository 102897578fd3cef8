import { categoryOf, type Category } from '../../domain/career/index.ts';
import { presets, Status, type Game, type GameEvent, type Player } from '../../domain/game/index.ts';
import { CPU_SEATS, cpuFor } from '../../domain/opponent/index.ts';
import type { Recording } from '../../domain/replay/index.ts';
import { perSide, type Side } from '../../domain/shared/index.ts';
import { MatchRunner } from '../game/MatchRunner.ts';
import { humansIn, type MatchSetup } from '../setup/MatchSetup.ts';

/** A match between people and CPUs at this device, with the facts that its result needs. */
export class LocalMatch {
  readonly runner: MatchRunner;
  /** Every event so far. Records are measured from them. */
  readonly events: GameEvent[] = [];
  /** The player took it over from a replay. */
  readonly isTakenOver: boolean;
  /** In a campaign match, an extra button on the pause and result screens. */
  nextStep: { readonly name: string; open(): void } | undefined;

  constructor(
    readonly setup: MatchSetup,
    game: Game,
    readonly recording: Recording,
    humanFor: (side: Side) => Player,
  ) {
    const players = perSide((side) => {
      const cpu = CPU_SEATS.find((seat) => seat === setup[side]);
      return cpu ? cpuFor(cpu, side, recording.seed) : humanFor(side);
    });
    this.isTakenOver = game.status !== Status.Start;
    this.runner = new MatchRunner(setup, game, players, recording);
    this.runner.match.ticked.connect((events) => this.events.push(...events));
  }

  get category(): Category {
    const { rules, arena } = this.recording;
    const preset = presets[this.setup.rules];
    const { wasSlowed } = this.runner;
    return categoryOf({ rules, preset: arena?.fit(preset) ?? preset, humans: humansIn(this.setup), wasSlowed });
  }
}
