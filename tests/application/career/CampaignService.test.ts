import { RUNGS } from '../../../src/domain/career/index.ts';
import { anAppWithTraining } from '../../support/anAppWithTraining.ts';
import { settled } from '../../support/signals.ts';

function finish({ campaign, local }, rung, winner) {
  campaign.open(rung);
  local.match.ticked.emit([{ type: 'gameOver', winner }]);
  return local.localMatch.nextStep;
}

describe('the campaign', () => {
  it('saves a win and not a loss, and leads to the next rung', async () => {
    const app = anAppWithTraining();
    finish(app, 2, 'right');
    finish(app, 0, 'left').open();
    await settled();

    const { service } = anAppWithTraining(app.store);
    await service.load();
    expect([service.training.results.standard.rungsWon, app.store.isProtected]).toEqual([[0], true]);
    expect(app.current.match.setup).toMatchObject({ left: 'human', right: 'cpu-1', arena: 'pillars', target: 5 });
  });

  it('saves a win with a longer paddle as assisted', () => {
    const app = anAppWithTraining();
    app.settings.set({ paddleSize1: 2 });
    finish(app, 0, 'left');

    expect(app.service.training.categoryOfWin(0)).toBe('assisted');
  });

  it('leads back to training after a loss, and after the last rung', () => {
    const app = anAppWithTraining();
    const steps = [finish(app, 0, 'left'), finish(app, 0, 'right'), finish(app, RUNGS.length - 1, 'left')];
    steps[2].open();

    expect(steps.map(({ name }) => name)).toEqual(['Next rung', 'Back to training', 'Back to training']);
    expect(app.router.screen).toBe('training');
  });

  it('ignores other matches, and every event but the end of a match', () => {
    const { campaign, current, local, playing, wait } = anAppWithTraining();
    playing({ rules: 'basic', target: 3 });
    wait(60);
    expect([current.match.game.status, local.localMatch.nextStep]).toEqual(['GameOver', undefined]);

    campaign.open(0);
    current.match.ticked.emit([{ type: 'gameOver', winner: 'left' }, { type: 'serve' }]);
    expect(local.localMatch.nextStep.name).toBe('Next rung');
  });
});
