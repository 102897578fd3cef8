import { signal } from '@preact/signals-core';
import { includesControl, isKey, isSameControl, type Control } from '../../application/input/Control.ts';
import { BINDINGS, DEFAULT_KEYMAP, MAX_CONTROLS, MENU_KEYMAP, type Binding } from '../../application/input/keymap.ts';
import type { Router } from '../../application/navigation/Router.ts';
import type { ControlCommands } from '../../application/session/ControlCommands.ts';
import type { Settings } from '../../application/settings/Settings.ts';

export type Rebinding =
  | { readonly step: 'done' | 'resetting'; readonly binding?: Binding }
  | { readonly step: 'listening'; readonly binding: Binding }
  | { readonly step: 'conflict'; readonly binding: Binding; readonly control: Control; readonly conflicts: Binding[] };

/** Changes the keymap while the game runs. */
export class Rebinder {
  readonly #state = signal<Rebinding>({ step: 'done' });

  constructor(
    private readonly settings: Settings,
    commands: ControlCommands,
    router: Router,
  ) {
    router.onHide('controls', () => this.finish());
    commands.intercept = (control) => {
      if (this.state.step === 'listening') return () => this.offer(control);
      return this.state.step !== 'done' && includesControl(MENU_KEYMAP.back, control) ? () => this.finish() : undefined;
    };
  }

  get state(): Rebinding {
    return this.#state.value;
  }

  hasRoomFor(binding: Binding): boolean {
    return this.settings.value.keymap[binding].length < MAX_CONTROLS;
  }

  /** Whether it is the binding's only key, or its only control on a gamepad. */
  isLastOfItsKind(binding: Binding, control: Control): boolean {
    const isAlike = (other: Control): boolean => other.device.kind === control.device.kind;
    return this.settings.value.keymap[binding].filter(isAlike).length === 1;
  }

  /** The next control offered is added to the binding. */
  listen(binding: Binding): void {
    if (this.hasRoomFor(binding)) this.#state.value = { step: 'listening', binding };
  }

  offer(control: Control): void {
    if (this.state.step !== 'listening') return;
    const { binding } = this.state;
    const { keymap } = this.settings.value;

    // Escape cancels, unless it is being bound to Pause.
    const cancels = includesControl(MENU_KEYMAP.back, control) && (binding !== 'pause' || !isKey(control));
    if (cancels || includesControl(keymap[binding], control)) return this.finish();

    const conflicts = BINDINGS.filter((other) => includesControl(keymap[other], control));
    if (conflicts.length > 0) this.#state.value = { step: 'conflict', binding, control, conflicts };
    else this.add(binding, control);
  }

  /** Resolves a conflict: the control does both things, or only the new one. */
  resolve(outcome: 'share' | 'move'): void {
    if (this.state.step !== 'conflict') return;
    const { binding, control, conflicts } = this.state;
    if (outcome === 'move') for (const other of conflicts) this.#edit(other, without(control));
    this.add(binding, control);
  }

  remove(binding: Binding, control: Control): void {
    this.#state.value = { step: 'done', binding };
    this.#edit(binding, without(control));
  }

  finish(): void {
    this.#state.value = { step: 'done', binding: this.state.binding };
  }

  askToReset(): void {
    this.#state.value = { step: 'resetting' };
  }

  reset(): void {
    this.settings.set({ keymap: DEFAULT_KEYMAP });
    this.finish();
  }

  add(binding: Binding, control: Control): void {
    this.#edit(binding, (controls) => [...without(control)(controls), control].slice(-MAX_CONTROLS));
    this.finish();
  }

  #edit(binding: Binding, edit: (controls: readonly Control[]) => Control[]): void {
    void this.settings.change(({ keymap, ...rest }) => ({
      ...rest,
      keymap: { ...keymap, [binding]: edit(keymap[binding]) },
    }));
  }
}

function without(control: Control): (controls: readonly Control[]) => Control[] {
  return (controls) => controls.filter((other) => !isSameControl(other, control));
}
