import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Router } from '../../application/navigation/Router.ts';
import { LastSetup } from '../../application/settings/LastSetup.ts';
import { ArenaCatalog } from '../../application/setup/ArenaCatalog.ts';
import { TARGETS } from '../../application/setup/MatchSetup.ts';
import { PRESET_NAMES, presets, type PresetName } from '../../domain/game/index.ts';
import { levelOf, SEATS, type Seat } from '../../domain/opponent/index.ts';
import { SIDES } from '../../domain/shared/index.ts';
import { ArenaPreview } from '../arena/ArenaPreview.tsx';
import { BackButton, Button } from '../components/Button.tsx';
import { Choice } from '../components/Choice.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from '../page/Screen.ts';
import { CPU_NAMES, RULES_NAMES, SIDE_NAMES } from '../text/names.ts';

const RULES_NOTES: Readonly<Record<PresetName, string>> = {
  modern: 'Aim, slice, and ever faster',
  arcade: 'As on the 1972 cabinet',
  basic: 'One speed, mirror bounces',
};

@injectable()
export class SetupScreen implements Screen {
  readonly name = 'setup';

  constructor(
    @inject(LastSetup) private readonly lastSetup: LastSetup,
    @inject(Router) private readonly router: Router,
    @inject(ArenaCatalog) private readonly arenas: ArenaCatalog,
  ) {}

  render(): ComponentChild {
    const { lastSetup } = this;
    const setup = lastSetup.value;
    const arena = this.arenas.find(setup.arena);
    return (
      <Panel class="form setup" heading="Match setup">
        <Button class="chosen-arena" data-focus-id="arenas" onClick={() => this.router.goTo('arenas')}>
          <ArenaPreview plan={arena?.plan} />
          <span>{arena?.name ?? 'Plain court'}</span> <small>Change arena</small>
        </Button>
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
            value={setup.target}
            onChange={(target) => lastSetup.choose({ target })}
          />
        </div>
        <div class="button-row">
          <Button primary onClick={() => this.router.openMatch({ setup, startsAtOnce: true })}>
            Play
          </Button>
          <BackButton />
        </div>
      </Panel>
    );
  }
}

function describe(seat: Seat): string {
  if (seat === 'adaptive') return `${CPU_NAMES[seat]}: keeps the score close`;
  return seat === 'human' ? 'Human' : `CPU ${levelOf(seat)}: ${CPU_NAMES[seat]}`;
}
