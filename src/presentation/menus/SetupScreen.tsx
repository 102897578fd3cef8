import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Arenas } from '../../application/arenas/Arenas.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { TARGETS } from '../../application/match/MatchSetup.ts';
import { levelOf, SEATS, type Seat } from '../../application/match/Seat.ts';
import { LastSetup } from '../../application/memory/LastSetup.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { SIDES } from '../../domain/geometry/Side.ts';
import { PRESET_NAMES, presets, type PresetName } from '../../domain/rules/presets.ts';
import { ArenaPreview } from '../arenas/ArenaPreview.tsx';
import { Hints } from '../page/Hints.tsx';
import { CPU_NAMES, RULES_NAMES, SIDE_NAMES } from '../page/names.ts';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { Choice } from '../parts/Choice.tsx';
import { Panel } from '../parts/Panel.tsx';

const RULES_NOTES: Readonly<Record<PresetName, string>> = {
  modern: 'Aim, slice, and ever faster',
  arcade: 'As on the 1972 cabinet',
  basic: 'One speed, mirror bounces',
};

@injectable()
export class SetupScreen implements Screen {
  readonly name = 'setup';
  readonly follows = [this.lastSetup, this.arenas];

  constructor(
    @inject(LastSetup) private readonly lastSetup: LastSetup,
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(Arenas) private readonly arenas: Arenas,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  render(): ComponentChild {
    const { lastSetup } = this;
    const setup = lastSetup.value;
    const arena = this.arenas.find(setup.arena);
    return (
      <Panel class="form setup" heading="Match setup" footer={this.hints.forMenu()}>
        <button
          type="button"
          class="button chosen-arena"
          data-opens="arenas"
          onClick={() => this.flow.changeTo('arenas')}
        >
          <ArenaPreview plan={arena?.plan} />
          <span>{arena?.name ?? 'Plain court'}</span> <small>Change arena</small>
        </button>
        <div class="fields">
          {SIDES.map((side) => (
            <Choice
              key={side}
              label={`${SIDE_NAMES[side]} side`}
              note={describe(setup[side])}
              options={SEATS}
              nameOf={(seat) => (seat === 'human' ? 'Human' : String(levelOf(seat) ?? CPU_NAMES[seat]))}
              spokenNameOf={describe}
              value={setup[side]}
              onChange={(seat) => lastSetup.choose({ [side]: seat })}
            />
          ))}
          <Choice
            label="Rules"
            note={RULES_NOTES[setup.rules]}
            options={PRESET_NAMES}
            nameOf={(rules) => RULES_NAMES[rules]}
            value={setup.rules}
            onChange={(rules) => lastSetup.choose({ rules })}
          />
          <Choice
            label="First to"
            note={presets[setup.rules].winBy > 1 ? 'Win by two' : undefined}
            options={TARGETS}
            nameOf={String}
            value={setup.target}
            onChange={(target) => lastSetup.choose({ target })}
          />
        </div>
        <div class="pairs">
          <Button primary onClick={() => this.host.play(setup)}>
            Play
          </Button>
          <Button onClick={() => this.flow.goBack()}>Back</Button>
        </div>
      </Panel>
    );
  }
}

function describe(seat: Seat): string {
  if (seat === 'adaptive') return `${CPU_NAMES[seat]}: keeps the score close`;
  return seat === 'human' ? 'Human' : `CPU ${levelOf(seat)}: ${CPU_NAMES[seat]}`;
}
