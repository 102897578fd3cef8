import { Game, presets, ScoreDispatcher } from '../../src/domain/game/index.ts';
import { Position } from '../../src/domain/shared/index.ts';
import { winPoint } from '../../src/testing/builders.ts';
import { Streaks } from './Streaks.ts';

function streaksAfter(...scorers) {
  const streaks = new Streaks();
  for (const scorer of scorers) streaks.onScore({ type: 'score', scorer, at: Position.CENTRE, rally: 0 });
  return streaks;
}

it('has no streak before the first point', () => {
  expect(streaksAfter().current).toBeUndefined();
  expect(streaksAfter().longestOf('left')).toBe(0);
});

it('counts points won in a row', () => {
  expect(streaksAfter('left', 'left', 'left').current).toEqual({ side: 'left', points: 3 });
});

it('starts again when the other side scores', () => {
  expect(streaksAfter('left', 'left', 'right').current).toEqual({ side: 'right', points: 1 });
});

it('remembers the longest streak of each side', () => {
  const streaks = streaksAfter('left', 'left', 'left', 'right', 'right', 'left');

  expect([streaks.longestOf('left'), streaks.longestOf('right')]).toEqual([3, 2]);
});

it('listens to a real match', () => {
  const streaks = new Streaks();
  const scores = new ScoreDispatcher();
  const game = new Game(presets.modern, 1, { scores });
  scores.addListener(streaks);
  game.start();

  for (const side of ['left', 'right', 'right']) winPoint(game, side);

  expect(streaks.current).toEqual({ side: 'right', points: 2 });
});
