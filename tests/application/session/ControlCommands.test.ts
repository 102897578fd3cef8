import { keyControl } from '../../../src/application/input/Control.ts';
import { DEFAULT_SETUP } from '../../../src/application/setup/MatchSetup.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { aLab } from '../../support/aLab.ts';
import { anApp } from '../../support/anApp.ts';
import { anAppWithReplays } from '../../support/anAppWithReplays.ts';
import { aMoment } from '../../support/recordings.ts';

const APPS = {
  match: () => anApp().playing(),
  pause: () => tapped(anApp().playing(), Key.P),
  gameOver: () => {
    const app = anApp().playing({ rules: 'basic', target: 3 });
    app.wait(60);
    return app;
  },
  replay: () => {
    const app = anAppWithReplays();
    app.viewer.open(aMoment(1));
    return app;
  },
  lab: aLab,
  'playing lab': () => tapped(aLab(), Key.Space),
};

function tapped(app, control) {
  app.tap(control);
  return app;
}

function on(screen) {
  if (APPS[screen]) return APPS[screen]();
  const app = anApp();
  app.router.goTo(screen);
  return app;
}

/** The commands that a press gave, or "nothing". */
function outcomeOf(control, { commands, router, current, tap }) {
  const [screen, wasRunning] = [router.screen, current.isRunning];
  const outcomes = [];
  commands.menuUsed.connect((action) => outcomes.push(`menu ${action}`));
  tap(control);
  if (router.screen !== screen) outcomes.push(`to ${router.screen}`);
  else if (current.isRunning !== wasRunning) outcomes.push('toggle');
  return outcomes.join() || 'nothing';
}

describe('a press', () => {
  it.each(['Up', 'Down', 'Left', 'Right'])('of %s steps through a menu, on the arrows and on either gamepad', (way) => {
    const controls = [`Arrow${way}`, `Pad1.${way}`, `Pad1.Stick${way}`, `Pad2.${way}`, `Pad2.Stick${way}`];

    const outcomes = controls.map((control) => outcomeOf(control, on('settings')));

    expect(outcomes).toEqual(Array(5).fill(`menu ${way.toLowerCase()}`));
  });

  it.each([
    ['title', Key.Escape, 'nothing'],
    ['settings', 'Pad2.A', 'menu confirm'],
    ['settings', 'Pad2.B', 'to title'],
    ['settings', Key.Space, 'nothing'],
    ['replay', Key.P, 'toggle'],
    ['replay', Key.Escape, 'to title'],
    ['match', Key.Down, 'nothing'],
    ['match', Key.Escape, 'to pause'],
    ['pause', Key.W, 'nothing'],
    ['pause', Key.Escape, 'to match'],
    ['gameOver', Key.Escape, 'to title'],
    ['playing lab', 'Pad1.Down', 'nothing'],
    ['playing lab', 'Pad1.B', 'toggle'],
    ['lab', Key.Down, 'nothing'],
    ['lab', 'Pad1.Down', 'menu down'],
    ['crash', Key.Down, 'menu down'],
  ])('on the %s screen, of %s, gives: %s', (screen, control, outcome) => {
    expect(outcomeOf(control, on(screen))).toBe(outcome);
  });

  it('of A on either gamepad serves', () => {
    const { current, router, tap } = anApp();
    router.openMatch({ setup: DEFAULT_SETUP });

    tap('Pad2.A');

    expect(current.view().status).toBe('Playing');
  });
});

describe('the browser', () => {
  it('keeps the keys that the game has no use for just now', () => {
    const handled = ({ commands }) => [Key.W, Key.Down, 'Tab'].filter((key) => commands.handles(keyControl(key)));
    const waitingToServe = anApp();
    waitingToServe.router.openMatch({ setup: DEFAULT_SETUP });

    expect(handled(on('settings'))).toEqual([Key.Down]);
    expect(handled(waitingToServe)).toEqual([Key.W, Key.Down]);
    expect(handled(on('playing lab'))).toEqual([Key.W, Key.Down]);
  });
});
