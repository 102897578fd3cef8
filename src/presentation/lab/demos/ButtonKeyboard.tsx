import type { JSX } from 'preact';
import { isKey } from '../../../application/input/Control.ts';
import type { Keymap } from '../../../application/input/keymap.ts';
import type { KeyboardDispatcher } from '../../../domain/game/index.ts';
import type { InputTrace } from '../InputTrace.ts';
import { Outcome } from './Outcome.tsx';

interface Props {
  readonly dispatcher: KeyboardDispatcher;
  readonly keymap: Keymap;
  readonly trace: InputTrace;
}

/** A second keyboard, made of two buttons. It knows the dispatcher and nothing of Phaser, paddles or the Game. */
export function ButtonKeyboard({ dispatcher, keymap, trace }: Props): JSX.Element {
  const keyButton = (name: string, key = ''): JSX.Element => {
    const send = (isDown: boolean): void => trace.sentBy('ButtonKeyboard', () => dispatcher.dispatch({ key, isDown }));
    return (
      <button
        type="button"
        class="button hold-button"
        onPointerDown={({ currentTarget, pointerId }) => {
          currentTarget.setPointerCapture(pointerId);
          send(true);
        }}
        onLostPointerCapture={() => send(false)}
        // A click with no pointer, from Enter or a screen reader, is a quick tap.
        onClick={({ detail }) => detail === 0 && [true, false].forEach(send)}
      >
        {name}
      </button>
    );
  };

  const sent = trace.lastPress;
  return (
    <>
      <div class="button-row">
        {keyButton('Hold for up', keymap['left up'].find(isKey)?.name)}
        {keyButton('Hold for down', keymap['left down'].find(isKey)?.name)}
      </div>
      <Outcome>
        {sent
          ? `${sent.by ?? 'PhaserKeyboard'} dispatched { key: '${sent.note}', isDown: true }`
          : 'No key has been dispatched yet.'}
      </Outcome>
    </>
  );
}
