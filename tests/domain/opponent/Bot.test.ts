import { viewOf } from '../../../src/domain/game/index.ts';
import { botPlayer, viewFrom } from '../../../src/domain/opponent/Bot.ts';
import { contenderName, contenderPlayer } from '../../../src/domain/opponent/Contender.ts';
import { cpuFor } from '../../../src/domain/opponent/seats.ts';
import { aGame, playTicks } from '../../../src/testing/builders.ts';

const aRally = () => aGame().withBall({ x: -100, y: 20, vx: 400, vy: 50 }).withPaddle('right', 70).build();

describe('a bot', () => {
  it('sees the court as it is from the left', () => {
    const game = aRally();

    expect(viewFrom('left', game)).toEqual(viewOf(game));
  });

  it('sees the court mirrored from the right, with itself on the left', () => {
    expect(viewFrom('right', aRally())).toMatchObject({
      ball: { x: 580, y: 290, vx: -400, vy: 50 },
      left: { x: 40, y: 340 },
      right: { x: 920, y: 270 },
    });
  });

  it('is created once, and then asked on every tick', () => {
    const bot = jest.fn(() => (view) => view.left.y / 1000);
    const player = botPlayer({ name: 'mine', bot }, 'right');

    expect([player.intent(aRally()), player.intent(aRally())]).toEqual([0.34, 0.34]);
    expect(bot).toHaveBeenCalledTimes(1);
  });

  it.each([
    [() => () => '1', 'returned "1", not a number'],
    [() => () => NaN, 'returned NaN, not a number'],
    [() => async () => 1, 'returned [object Promise], not a number'],
    [() => 1, 'made 1, not a player (a bot is () => (view) => number)'],
  ])('fails if it does not answer with a number (%#)', (bot, fault) => {
    const game = aRally();
    playTicks(game, 3);

    expect(() => botPlayer({ name: 'mine', bot }, 'left').intent(game)).toThrow(`mine at tick 3: ${fault}`);
  });

  it.each([
    [new Error('lost'), 'Error: lost'],
    [Object.create(null), '[object Object]'],
  ])('fails if it throws, and what it threw is the cause (%#)', (cause, text) => {
    const bot = () => {
      throw cause;
    };

    expect(() => botPlayer({ name: 'mine', bot }, 'left').intent(aRally())).toThrow(
      expect.objectContaining({ name: 'BotError', bot: 'mine', message: `mine at tick 0: threw ${text}`, cause }),
    );
  });
});

describe('a contender', () => {
  const mine = { name: 'mine', bot: () => () => 0.5 };

  it("has a CPU's seat or a bot's name", () => {
    expect(['cpu-2', mine].map(contenderName)).toEqual(['cpu-2', 'mine']);
  });

  it('plays as that CPU or that bot', () => {
    expect(contenderPlayer('cpu-2', 'left', 7).intent(aRally())).toBe(cpuFor('cpu-2', 'left', 7).intent(aRally()));
    expect(contenderPlayer(mine, 'left', 7).intent(aRally())).toBe(0.5);
  });
});
