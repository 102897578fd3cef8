import { DEFAULT_SETUP } from '../../../src/application/setup/MatchSetup.ts';
import { Key } from '../../../src/domain/game/index.ts';
import { anApp } from '../../support/anApp.ts';

/** With or without a match under way behind it. */
function on(screen, { isPlaying = false } = {}) {
  const table = isPlaying ? anApp().playing() : anApp();
  table.router.changeTo(screen);
  return table;
}

/** All that came of a press, or "nothing". */
function outcomeOf(control, { commands, router, tap }) {
  const outcomes = [];
  commands.menuUsed.connect((action) => outcomes.push(`menu ${action}`));
  commands.playToggled.connect(() => outcomes.push('toggle'));
  commands.leaveConfirmed.connect(() => outcomes.push('leave'));
  router.changed.connect((_, to) => outcomes.push(`to ${to}`));
  tap(control);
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
    ['room', Key.Space, 'toggle'],
    ['room', Key.Escape, 'to title'],
    ['lab', Key.Down, 'nothing'],
    ['lab', 'Pad1.Down', 'menu down'],
    ['crash', Key.Down, 'menu down'],
  ])('on the %s screen, of %s, gives: %s', (screen, control, outcome) => {
    expect(outcomeOf(control, on(screen))).toBe(outcome);
  });

  it.each([
    ['pause', Key.W, 'nothing'],
    ['gameOver', Key.Escape, 'to title'],
    ['onlineMatch', Key.Escape, 'toggle'],
    ['onlineMatch', 'Pad1.B', 'leave'],
    ['onlineMatch', Key.Down, 'nothing'],
    ['lab', 'Pad1.Down', 'nothing'],
    ['lab', 'Pad1.B', 'toggle'],
  ])('with a match on the %s screen, of %s, gives: %s', (screen, control, outcome) => {
    expect(outcomeOf(control, on(screen, { isPlaying: true }))).toBe(outcome);
  });

  it('of A on either gamepad serves', () => {
    const { host, tap } = anApp();
    host.open(DEFAULT_SETUP);

    tap('Pad2.A');

    expect(host.view().status).toBe('Playing');
  });
});

describe('the browser', () => {
  it('keeps the keys that the game has no use for just now', () => {
    const taken = ({ commands }) => [Key.W, Key.Down, 'Tab'].filter((key) => commands.takes(key));
    const waitingToServe = anApp();
    waitingToServe.host.open(DEFAULT_SETUP);

    expect(taken(on('settings'))).toEqual([Key.Down]);
    expect(taken(waitingToServe)).toEqual([Key.W, Key.Down]);
    expect(taken(on('lab', { isPlaying: true }))).toEqual([Key.W, Key.Down]);
  });

  it('goes back from a match by way of its pause, and no further than the title', () => {
    const { commands, router, playing } = anApp().playing();
    const back = () => (commands.goBack(), router.current);

    expect([back(), back(), back()]).toEqual(['pause', 'title', 'title']);

    playing().host.pause();
    router.changeTo('settings');
    expect(back()).toBe('pause');
  });

  it('pauses on going back even when Escape no longer does', () => {
    const { commands, router, rebinder } = anApp().playing();
    rebinder.remove('pause', Key.Escape);

    commands.goBack();

    expect(router.current).toBe('pause');
  });
});
