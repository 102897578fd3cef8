import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import type { Control } from '../../application/controls/InputSystem.ts';
import { KeyLabels } from '../../application/controls/KeyLabels.ts';
import { DIRECTIONS, type Binding } from '../../application/controls/keymap.ts';
import { Rebinder } from '../../application/controls/Rebinder.ts';
import { Settings } from '../../application/memory/Settings.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { SIDES } from '../../domain/geometry/Side.ts';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { Button } from '../parts/Button.tsx';
import { Icon } from '../parts/Icon.tsx';
import { Keycap } from '../parts/Keycap.tsx';
import { Panel } from '../parts/Panel.tsx';

@injectable()
export class ControlsScreen implements Screen {
  readonly name = 'controls';
  readonly follows = [this.rebinder];

  constructor(
    @inject(Rebinder) private readonly rebinder: Rebinder,
    @inject(Settings) private readonly settings: Settings,
    @inject(KeyLabels) private readonly labels: KeyLabels,
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  render(): ComponentChild {
    const { state } = this.rebinder;
    if (state.step === 'listening') return this.#listening(state.binding);
    if (state.step === 'resetting') return this.#resetting();
    if (state.step === 'conflict') return this.#conflict(state.binding, state.control, state.rivals);

    return (
      <Panel key="list" class="form wide" heading="Controls" footer={this.hints.forMenu()}>
        <p class="aside">Playing alone, you have both players’ controls. Left and right are for an upright court.</p>
        <div class="columns">
          {SIDES.map((side, index) =>
            this.#group(
              `Player ${index + 1}`,
              DIRECTIONS.map((way) => `${side} ${way}` as const),
            ),
          )}
        </div>
        {this.#group('Everyone', ['serve', 'pause'])}
        <div class="pairs">
          <Button onClick={() => this.rebinder.askToReset()}>Reset all</Button>
          <Button onClick={() => this.flow.goBack()}>Back</Button>
        </div>
      </Panel>
    );
  }

  #group(heading: string, bindings: readonly Binding[]): ComponentChild {
    return (
      <div key={heading} class="bindings">
        <h2 class="caption">{heading}</h2>
        {bindings.map((binding) => this.#row(binding))}
      </div>
    );
  }

  #row(binding: Binding): ComponentChild {
    const { rebinder } = this;
    const name = nameOf(binding);
    return (
      <div key={binding} class="binding">
        <span>{name.split(' ').at(-1)}</span>
        <div class="chips">
          <button
            type="button"
            class="chip add"
            aria-label={`Add a control for ${name}`}
            aria-disabled={!rebinder.hasRoomFor(binding)}
            onClick={() => rebinder.listen(binding)}
            data-first-focus={binding === (rebinder.state.binding ?? 'left up') || undefined}
          >
            Add
          </button>
          {this.settings.value.keymap[binding].map((control) => (
            <button
              key={control}
              type="button"
              class="chip"
              aria-label={`Remove ${withoutOwnPad(this.labels.labelOf(control), binding)} from ${name}`}
              onClick={() => rebinder.remove(binding, control)}
            >
              <Keycap label={withoutOwnPad(this.labels.labelOf(control), binding)} />
              <Icon name="cross" />
            </button>
          ))}
        </div>
      </div>
    );
  }

  /** The focus rests on the words, not a button, so that Space and Enter can be chosen too. */
  #listening(binding: Binding): ComponentChild {
    return (
      <Panel key="listening" heading={nameOf(binding)}>
        <p
          class="listening"
          role="application"
          aria-label="Press a key or a gamepad control"
          tabIndex={-1}
          data-first-focus
        >
          Press a key or a gamepad control.
        </p>
        <p class="aside">{binding === 'pause' ? 'B on a gamepad cancels.' : 'Esc, or B on a gamepad, cancels.'}</p>
        <Button onClick={() => this.rebinder.finish()}>Cancel</Button>
      </Panel>
    );
  }

  #resetting(): ComponentChild {
    return (
      <Panel key="resetting" heading="Reset every control?">
        <div class="pairs">
          <Button primary onClick={() => this.rebinder.finish()}>
            Cancel
          </Button>
          <Button onClick={() => this.rebinder.reset()}>Reset</Button>
        </div>
      </Panel>
    );
  }

  #conflict(binding: Binding, control: Control, rivals: readonly Binding[]): ComponentChild {
    const uses = new Intl.ListFormat('en').format(rivals.map(nameOf));
    return (
      <Panel key="conflict" heading={`${this.labels.labelOf(control)} is already ${uses}`}>
        <div class="menu">
          <Button primary onClick={() => this.rebinder.resolve('move')}>
            Move it to {nameOf(binding)}
          </Button>
          <Button onClick={() => this.rebinder.resolve('share')}>Use it for both</Button>
          <Button onClick={() => this.rebinder.finish()}>Cancel</Button>
        </div>
      </Panel>
    );
  }
}

function nameOf(binding: Binding): string {
  if (binding === 'serve') return 'Start';
  if (binding === 'pause') return 'Pause';
  return binding.replace(/^left/, 'Player 1').replace(/^right/, 'Player 2');
}

/** Under Player 1, "Pad 1 Stick Up" can be "Stick Up". */
function withoutOwnPad(label: string, binding: Binding): string {
  const pad = SIDES.findIndex((side) => binding.startsWith(side)) + 1;
  return label.replace(`Pad ${pad} Stick`, 'Stick').replace(`Pad ${pad} `, 'Pad ');
}
