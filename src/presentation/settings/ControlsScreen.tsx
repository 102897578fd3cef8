import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { isKey, type Control } from '../../application/input/Control.ts';
import { ControlLabels } from '../../application/input/ControlLabels.ts';
import { bindingsOf, MAX_CONTROLS, type Binding } from '../../application/input/keymap.ts';
import { Notices } from '../../application/notices/Notices.ts';
import { Settings } from '../../application/settings/Settings.ts';
import { SIDES } from '../../domain/shared/index.ts';
import { BackButton, Button } from '../components/Button.tsx';
import { Icon } from '../components/Icon.tsx';
import { Keycap } from '../components/Keycap.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from '../page/Screen.ts';
import { SIDE_NUMBERS } from '../text/names.ts';
import { KeyPrompt } from './KeyPrompt.tsx';
import { Rebinder } from './Rebinder.ts';

@injectable()
export class ControlsScreen implements Screen {
  readonly name = 'controls';

  constructor(
    @inject(Rebinder) private readonly rebinder: Rebinder,
    @inject(Settings) private readonly settings: Settings,
    @inject(ControlLabels) private readonly labels: ControlLabels,
    @inject(Notices) private readonly notices: Notices,
  ) {}

  render(): ComponentChild {
    const { state } = this.rebinder;
    if (state.step === 'listening') return this.#listening(state.binding);
    if (state.step === 'resetting') return this.#resetting();
    if (state.step === 'conflict') return this.#conflict(state.binding, state.control, state.conflicts);

    return (
      <Panel key="list" class="form wide" heading="Controls">
        <p class="note">Playing alone, you have both players’ controls. Left and right are for an upright court.</p>
        <div class="columns">{SIDES.map((side) => this.#group(`Player ${SIDE_NUMBERS[side]}`, bindingsOf(side)))}</div>
        {this.#group('Everyone', ['serve', 'pause'])}
        <div class="button-row">
          <Button onClick={() => this.rebinder.askToReset()}>Reset all</Button>
          <BackButton />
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
            onClick={() => this.#add(binding)}
            data-first-focus={binding === (rebinder.state.binding ?? 'left up') || undefined}
          >
            Add
          </button>
          {this.settings.value.keymap[binding].map((control) => (
            <button
              key={`${control.device.slot} ${control.name}`}
              type="button"
              class="chip"
              aria-label={`Remove ${this.#shortLabel(control, binding)} from ${name}`}
              onClick={() => this.#remove(binding, control)}
            >
              <Keycap label={this.#shortLabel(control, binding)} />
              <Icon name="cross" />
            </button>
          ))}
        </div>
      </div>
    );
  }

  /** Under Player 1, "Pad 1 Stick Up" is "Stick Up", and "Pad 1 A" is "Pad A". */
  #shortLabel(control: Control, binding: Binding): string {
    const ownSlot = SIDES.findIndex((side) => binding.startsWith(side)) + 1;
    if (control.device.slot !== ownSlot) return this.labels.labelOf(control);
    return `Pad ${this.labels.nameOf(control)}`.replace('Pad Stick', 'Stick');
  }

  #add(binding: Binding): void {
    if (this.rebinder.hasRoomFor(binding)) this.rebinder.listen(binding);
    else this.notices.post(`${nameOf(binding)} has ${MAX_CONTROLS} controls, which is the maximum. Remove one first.`);
  }

  #remove(binding: Binding, control: Control): void {
    const { rebinder } = this;
    const warning = rebinder.isLastOfItsKind(binding, control) ? `, which now has no ${kindOf(control)}` : '';
    rebinder.remove(binding, control);
    this.notices.post(`Removed ${this.labels.labelOf(control)} from ${nameOf(binding)}${warning}.`, {
      undo: () => rebinder.add(binding, control),
    });
  }

  #reset(): void {
    const { keymap } = this.settings.value;
    this.rebinder.reset();
    this.notices.post('Every control is back to its default.', { undo: () => this.settings.set({ keymap }) });
  }

  #listening(binding: Binding): ComponentChild {
    return (
      <Panel isDialog key="listening" heading={nameOf(binding)}>
        <KeyPrompt />
        <p class="note">{binding === 'pause' ? 'B on a gamepad cancels.' : 'Esc, or B on a gamepad, cancels.'}</p>
        <Button onClick={() => this.rebinder.finish()}>Cancel</Button>
      </Panel>
    );
  }

  #resetting(): ComponentChild {
    return (
      <Panel isDialog key="resetting" heading="Reset every control?">
        <div class="button-row">
          <Button primary onClick={() => this.rebinder.finish()}>
            Cancel
          </Button>
          <Button onClick={() => this.#reset()}>Reset</Button>
        </div>
      </Panel>
    );
  }

  #conflict(binding: Binding, control: Control, conflicts: readonly Binding[]): ComponentChild {
    const leftWithNone = conflicts.filter((other) => this.rebinder.isLastOfItsKind(other, control));
    return (
      <Panel isDialog key="conflict" heading={`${this.labels.labelOf(control)} is already ${listOf(conflicts)}`}>
        {leftWithNone.length > 0 && (
          <p class="notice" role="alert">
            Moving it leaves {listOf(leftWithNone)} with no {kindOf(control)}.
          </p>
        )}
        <div class="menu">
          <Button primary={leftWithNone.length === 0} onClick={() => this.rebinder.resolve('move')}>
            Move it to {nameOf(binding)}
          </Button>
          <Button onClick={() => this.rebinder.resolve('share')}>Use it for both</Button>
          <Button primary={leftWithNone.length > 0} onClick={() => this.rebinder.finish()}>
            Cancel
          </Button>
        </div>
      </Panel>
    );
  }
}

function listOf(bindings: readonly Binding[]): string {
  return new Intl.ListFormat('en').format(bindings.map(nameOf));
}

function kindOf(control: Control): string {
  return isKey(control) ? 'key' : 'gamepad control';
}

function nameOf(binding: Binding): string {
  if (binding === 'serve') return 'Start';
  if (binding === 'pause') return 'Pause';
  return binding.replace(/^left/, 'Player 1').replace(/^right/, 'Player 2');
}
