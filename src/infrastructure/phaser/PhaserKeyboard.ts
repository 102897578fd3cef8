import { inject, injectable } from 'inversify';
import { Commands } from '../../application/controls/Commands.ts';
import { KeyboardDispatcher } from '../../domain/keyboard/KeyboardDispatcher.ts';
import { CourtScene } from './bootPhaser.ts';

/**
 * Feeds Phaser's key events to the dispatcher. It uses the events and not Phaser's Key objects,
 * which go by the letter, miss a quick tap and capture their key across the whole page.
 */
@injectable()
export class PhaserKeyboard {
  constructor(
    @inject(CourtScene) scene: CourtScene,
    @inject(KeyboardDispatcher) dispatcher: KeyboardDispatcher,
    @inject(Commands) commands: Commands,
  ) {
    const keyboard = scene.input.keyboard!;

    keyboard.on('keydown', (event: KeyboardEvent) => {
      // A held Enter would go on pressing each button that the focus moved to.
      if (event.repeat && isPressingButton(event)) event.preventDefault();
      if (belongsToBrowser(event) || isPressingButton(event)) return;
      if (commands.takes(event.code)) event.preventDefault();
      dispatcher.dispatch({ key: event.code, isDown: true, isRepeat: event.repeat });
    });

    keyboard.on('keyup', (event: KeyboardEvent) => {
      dispatcher.dispatch({ key: event.code, isDown: false });
      // Phaser keeps every key event until its next step, and a still screen has none.
      queueMicrotask(() => scene.game.headlessStep(event.timeStamp, 0));
    });
  }
}

function belongsToBrowser({ ctrlKey, metaKey, altKey, code, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || /^(Tab|F\d+|)$/.test(code)) return true;
  const textFields = 'textarea, select, input:not([type=radio], [type=range], [readonly])';
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(textFields));
}

function isPressingButton({ code, target }: KeyboardEvent): boolean {
  return /^(Space|(Numpad)?Enter)$/.test(code) && target instanceof HTMLElement && target.matches('button, a');
}
