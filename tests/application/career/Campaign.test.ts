import { Campaign, RUNGS } from '../../../src/application/career/Campaign.ts';
import { Progress } from '../../../src/application/career/Progress.ts';
import { anApp } from '../../support/anApp.ts';

function aClimb() {
  const app = anApp();
  const progress = new Progress(app.store, app.notices);
  const ladder = new Campaign(app.router, app.local, progress);
  const finish = (rung, winner) => {
    ladder.open(rung);
    app.local.match.ticked.emit([{ type: 'gameOver', winner }]);
    return app.local.localMatch.nextStep;
  };
  return { ...app, progress, ladder, finish };
}

describe('the ladder', () => {
  it('keeps a rung that is won, leads on to the next, and keeps none that is lost', async () => {
    const { finish, current, progress, store, notices } = aClimb();
    finish(2, 'right');
    finish(0, 'left').open();
    await progress.load();

    const nextVisit = new Progress(store, notices);
    await nextVisit.load();
    expect([nextVisit.value.rungsWon, Object.keys(store.texts)]).toEqual([[0], ['training results']]);
    expect(current.match.setup).toMatchObject({ left: 'human', arena: 'pillars' });
  });

  it('leads back to training from a loss, and from the top', () => {
    const { finish, router } = aClimb();
    const sequels = [finish(0, 'left'), finish(0, 'right'), finish(RUNGS.length - 1, 'left')];

    sequels[2].open();

    expect(sequels.map(({ name }) => name)).toEqual(['Next rung', 'Back to training', 'Back to training']);
    expect(router.screen).toBe('training');
  });

  it('hears the end of its own matches, and nothing else', () => {
    const { ladder, current, local, playing, wait } = aClimb();
    playing({ rules: 'basic', target: 3 });
    wait(60);
    expect([current.match.game.status, local.localMatch.nextStep]).toEqual(['GameOver', undefined]);

    ladder.open(0);
    current.match.ticked.emit([{ type: 'gameOver', winner: 'left' }, { type: 'serve' }]);
    expect(local.localMatch.nextStep.name).toBe('Next rung');
  });
});
