import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { Router } from '../../application/navigation/Router.ts';
import { Notices } from '../../application/notices/Notices.ts';
import {
  MOTIONS,
  PACES,
  PADDLE_SIZES,
  Settings,
  THEMES,
  type SettingValues,
} from '../../application/settings/Settings.ts';
import { BackButton, Button, ScreenButton } from '../components/Button.tsx';
import { Choice } from '../components/Choice.tsx';
import { FullScreenButton } from '../components/FullScreenButton.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from '../page/Screen.ts';

const PACE_NAMES = PACES.map((pace) => `${pace * 100}%`);
const PADDLE_NAMES = ['Normal', 'Large', 'Huge'];

@injectable()
export class SettingsScreen implements Screen {
  readonly name = 'settings';

  constructor(
    @inject(Settings) private readonly settings: Settings,
    @inject(Router) private readonly router: Router,
    @inject(Notices) private readonly notices: Notices,
  ) {}

  render(): ComponentChild {
    const paddleNote = this.router.find('pause') && 'From the next match';
    const guideNote = this.settings.value.isEyesFree
      ? 'High pitch: go up. Low: go down. Bright tone: level. Faster pulse: nearer.'
      : 'Hear where the ball is';

    return (
      <Panel class="form wide settings" heading="Settings">
        <div class="columns">
          <div class="fields">
            <h2 class="caption">Look and sound</h2>
            {this.#choice('theme', 'Theme', THEMES, ['Modern', '1972', 'Contrast'])}
            {this.#choice('motion', 'Motion', MOTIONS, ['As system', 'Full', 'Reduced'])}
            {this.#volume()}
            {this.#choice('isMuted', 'Sound', [true, false], ['Muted', 'On'])}
          </div>
          <div class="fields">
            <h2 class="caption">Assists</h2>
            {this.#choice('pace', 'Game speed', PACES, PACE_NAMES)}
            {this.#choice('paddleSize1', 'Player 1 paddle', PADDLE_SIZES, PADDLE_NAMES, paddleNote)}
            {this.#choice('paddleSize2', 'Player 2 paddle', PADDLE_SIZES, PADDLE_NAMES, paddleNote)}
            {this.#choice('isEyesFree', 'Eyes-free', [false, true], ['Off', 'On'], guideNote)}
          </div>
        </div>
        <div class="button-row">
          <ScreenButton to="controls" label="Controls" />
          <FullScreenButton />
          <Button onClick={() => this.#reset()}>Reset settings</Button>
          <BackButton />
        </div>
      </Panel>
    );
  }

  #reset(): void {
    const { settings } = this;
    const before = settings.value;
    settings.reset();
    if (JSON.stringify(settings.value) === JSON.stringify(before)) return;
    const undo = (): void => settings.set({ ...before, keymap: settings.value.keymap });
    this.notices.post('Look, sound and assists are back to their defaults.', { undo });
  }

  #choice<Name extends keyof SettingValues>(
    setting: Name,
    label: string,
    options: readonly SettingValues[Name][],
    names: readonly string[],
    note?: string,
  ): ComponentChild {
    return (
      <Choice
        label={label}
        note={note}
        options={options}
        nameOf={(option) => names[options.indexOf(option)]!}
        value={this.settings.value[setting]}
        onChange={(option) => this.settings.set({ [setting]: option })}
        isFirst={setting === 'theme'}
      />
    );
  }

  #volume(): ComponentChild {
    const { volume } = this.settings.value;
    return (
      <label class="field">
        <span>Volume</span>
        <small aria-hidden="true">{volume}%</small>
        <input
          type="range"
          min={0}
          max={100}
          step={10}
          value={volume}
          onInput={(event) => this.settings.set({ volume: event.currentTarget.valueAsNumber })}
        />
      </label>
    );
  }
}
