import { layoutOf, SCORE_STRIP } from '../../../src/application/display/CourtLayout.ts';
import { DEFAULT_SETUP } from '../../../src/application/setup/MatchSetup.ts';
import { Arena, arenaPlans } from '../../../src/domain/arena/index.ts';
import { anApp } from '../../support/anApp.ts';

const COURT = { width: 760, height: 380 };

function layoutOn(width, height, { arena, ...setup } = {}) {
  const match = { game: { rules: { court: COURT }, arena }, setup: { ...DEFAULT_SETUP, ...setup } };
  return layoutOf(match, { size: { width, height }, pixelRatio: 3 });
}

describe('the court on a display', () => {
  it('is as large as fits inside a margin, and is horizontal on a square', () => {
    expect(layoutOn(3000, 800)).toMatchObject({
      scale: 2,
      displayedSize: { width: 1520, height: 760 },
      hasScoreStrips: false,
    });
    expect(layoutOn(400, 400)).toMatchObject({ scale: 0.5, quarterTurns: 0 });
  });

  it('makes room above and below an arena for the score', () => {
    const { scale, hasScoreStrips } = layoutOn(3000, 800, { arena: new Arena(arenaPlans.pinball) });

    expect([scale, hasScoreStrips]).toEqual([760 / (COURT.height + 2 * SCORE_STRIP), true]);
  });

  it('makes none when the chosen arena no longer exists, and the match is on the plain court', () => {
    const { current, display } = anApp().playing({ arena: 'own-1' });

    expect(layoutOf(current.match, display).hasScoreStrips).toBe(false);
  });

  it.each([
    ['horizontal', layoutOn(3000, 800), { x: -200, y: 60 }],
    ['upright', layoutOn(800, 3000), { x: 60, y: 200 }],
    ['upright for a player on the right', layoutOn(800, 3000, { left: 'cpu-1', right: 'human' }), { x: -60, y: -200 }],
  ])('finds a place on the display, and back again, %s', (_, layout, onDisplay) => {
    const onCourt = { x: -100, y: 30 };

    expect([layout.toDisplay(onCourt), layout.toCourt(onDisplay)]).toEqual([onDisplay, onCourt]);
  });

  it('has lines that are a whole number of device pixels, and never none', () => {
    const layout = layoutOn(3000, 800);

    expect([0.01, 1.1].map((units) => layout.snapToPixels(units))).toEqual([1 / 6, 7 / 6]);
  });
});
