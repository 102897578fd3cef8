import { DEFAULT_SETUP } from '../../../src/application/match/MatchSetup.ts';
import { Key } from '../../../src/domain/keyboard/Key.ts';
import { aTable } from '../../support/aTable.ts';

describe('a hosted match', () => {
  it('goes from the title through pause and game over to a rematch, on the keyboard alone', () => {
    const table = aTable();
    const visited = [];
    table.screens.changed.connect((from, to) => visited.push(`${from} to ${to}`));

    table.tap(Key.Space);
    table.tap(Key.Escape);
    table.tap(Key.Space);
    table.hold(Key.W);
    table.wait(200);
    expect(table.host.view()).toMatchObject({ status: 'GameOver', paused: false, right: { score: 11 } });

    table.tap(Key.Space);
    expect(table.host.view()).toMatchObject({ status: 'Playing', tick: 0, right: { score: 0 } });
    expect(visited).toEqual([
      'title to match',
      'match to pause',
      'pause to match',
      'match to gameOver',
      'gameOver to match',
    ]);
  });

  it('waits, ready to serve, until Space', () => {
    const table = aTable();

    table.host.open(DEFAULT_SETUP, 7);
    table.host.interrupt();
    table.wait(3);
    expect(table.host.view()).toMatchObject({ status: 'Start', tick: 0, paused: false });

    table.tap(Key.Space);
    table.frame(100);
    expect(table.host.view()).toMatchObject({ status: 'Playing', tick: 12 });
  });

  it('has no view and plays no tick until the court is ready', () => {
    const table = aTable({ courtReady: false }).playing();

    table.wait(3);
    expect(table.host.view()).toBeUndefined();

    table.host.onCourtReady();
    table.frame(100);
    expect(table.host.view().tick).toBe(12);
  });

  it('draws the ball between its last two ticks', () => {
    const table = aTable().playing();
    table.wait(1.5);
    const { match } = table.host;

    const places = Array.from({ length: 12 }, () => {
      table.frame(1000 / 144);
      return match.picture.ball.x;
    });

    for (let frame = 1; frame < places.length; frame++) {
      expect(places[frame] - places[frame - 1]).toBeCloseTo(match.game.ball.velocity.x / 144);
    }
  });

  it('does not draw the ball sliding back to the centre after a point', () => {
    const table = aTable().playing({ right: 'human' });
    let hasScored = false;
    table.host.addListener({ onEvent: ({ type }) => (hasScored ||= type === 'score') });

    for (let frame = 0; frame < 20_000 && !hasScored; frame++) table.frame(1);

    expect(table.host.match.picture.ball).toEqual({ x: 0, y: 0 });
    expect(hasScored).toBe(true);
  });

  it.each([
    ['stall of 2 s', (table) => table.frame(2000)],
    [
      'tab hidden for 30 s',
      (table) => {
        table.host.interrupt();
        table.frame(30_000);
        table.tap(Key.Space);
      },
    ],
  ])('goes on from the same place, after a countdown, following a %s', (_, disturb) => {
    const table = aTable().playing();
    table.wait(1.5);
    const before = table.host.view();
    const beats = new Set();
    table.host.changed.connect(() => beats.add(table.host.match.countdown));

    disturb(table);
    table.wait(1.4);
    expect(table.host.view()).toEqual({ ...before, paused: true });

    table.frame(100);
    table.frame(50);
    expect([...beats]).toEqual([3, 2, 1, 0]);
    expect(table.host.view().tick - before.tick).toBeGreaterThan(0);
    expect(table.host.view().tick - before.tick).toBeLessThanOrEqual(12);
  });

  it.each([
    ['paused', (table) => table.host.pause()],
    ['left', (table) => table.host.leave()],
    ['crashed', (table) => table.screens.changeTo('crash')],
    ['replaced by one that has yet to start', (table) => table.host.open(DEFAULT_SETUP)],
  ])('asks for no more frames once it is %s', (_, stop) => {
    const table = aTable().playing();
    table.frame();
    expect(table.frames.isRequested).toBe(true);

    stop(table);
    table.frame();

    expect(table.frames.isRequested).toBe(false);
  });
});
