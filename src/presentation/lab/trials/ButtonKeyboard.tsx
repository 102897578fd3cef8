import type { JSX } from 'preact';
import type { Keymap } from '../../../application/controls/keymap.ts';
import type { Journey } from '../../../application/lab/Journey.ts';
import type { KeyboardDispatcher } from '../../../domain/keyboard/KeyboardDispatcher.ts';
import { Outcome } from './Outcome.tsx';

interface Props {
  readonly dispatcher: KeyboardDispatcher;
  readonly keymap: Keymap;
  readonly journey: Journey;
}

/** A second keyboard, made of two buttons. It knows the dispatcher and nothing of Phaser, paddles or the Game. */
export function ButtonKeyboard({ dispatcher, keymap, journey }: Props): JSX.Element {
  const keyButton = (name: string, key = ''): JSX.Element => {
    const send = (isDown: boolean): void =>
      journey.sentBy('ButtonKeyboard', () => dispatcher.dispatch({ key, isDown }));
    return (
      <button
        type="button"
        class="button held"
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

  const sent = journey.lastPress;
  return (
    <>
      <div class="pairs">
        {keyButton('Hold for up', keymap['left up'][0])}
        {keyButton('Hold for down', keymap['left down'][0])}
      </div>
      <Outcome>
        {sent
          ? `${sent.by ?? 'PhaserKeyboard'} dispatched { key: '${sent.note}', isDown: true }`
          : 'No key has been dispatched yet.'}
      </Outcome>
    </>
  );
}
