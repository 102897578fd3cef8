import { createRules, presets } from '../../../src/domain/game/index.ts';

const { modern, arcade } = presets;

describe('creating rules', () => {
  it.each([
    [{ target: 0 }, 'rules.target must be a number from 1 to 999, not 0'],
    [{ winBy: 1.5 }, 'rules.winBy must be a whole number from 1 to 99, not 1.5'],
    [{ paddleSpeed: NaN }, 'rules.paddleSpeed must be a number from 1 to 20000, not NaN'],
    [{ ballRadius: '8' }, 'rules.ballRadius must be a number from 1 to 54, not "8"'],
    [{ paddleLength: { left: 96, right: 541 } }, 'rules.paddleLength.right must be a number from 14 to 540, not 541'],
    [{ serveSlopes: [] }, 'rules.serveSlopes must be a list of 1 to 64 items, not []'],
    [{ serveSlopes: [0, Infinity] }, 'rules.serveSlopes[1] must be a number from -4 to 4, not Infinity'],
    [{ returns: { ...arcade.returns, gears: [{ atHit: 4 }] } }, 'rules.returns.gears[0].speedAcross must be'],
    [{ returns: { ...arcade.returns, gears: [{ atHit: 0 }] } }, 'rules.returns.gears[0].atHit must be'],
    [{ returns: { ...arcade.returns, gears: Array(65).fill(0) } }, 'rules.returns.gears must be a list of 0 to 64'],
    [{ returns: { ...arcade.returns, segments: [] } }, 'rules.returns.segments must be a list of 1 to 64'],
    [{ serveDelay: 0 }, 'rules.serveDelay must be a number from 0.01 to 10, not 0'],
    [{ serveSpeed: 0 }, 'rules.serveSpeed must be a number from 1 to 20000, not 0'],
    [{ paddleWidth: 55 }, 'rules.paddleWidth must be a number from 1 to 54, not 55'],
    [{ gapAtTop: 136 }, 'rules.gapAtTop must be a number from 0 to 135, not 136'],
    [{ gapAtTop: 20, paddleLength: { left: 501 } }, 'rules.paddleLength.left must be a number from 14 to 500'],
    [{ paddleInset: 241 }, 'rules.paddleInset must be a number from 7 to 240, not 241'],
  ])('refuses %j and names the field', (change, message) => {
    expect(() => createRules({ ...modern, ...change })).toThrow(message);
  });

  it.each(['width', 'height'])('refuses a court whose %s is too small', (field) => {
    expect(() => createRules({ ...modern, court: { ...modern.court, [field]: 99 } })).toThrow(
      `rules.court.${field} must be`,
    );
  });

  it.each(['slopeAtEnd', 'slice', 'leastSlope', 'speedUp', 'topSpeed'])(
    'refuses aimed returns with a negative %s',
    (field) => {
      expect(() => createRules({ ...modern, returns: { ...modern.returns, [field]: -1 } })).toThrow(
        `rules.returns.${field} must be`,
      );
    },
  );

  it('takes a list as long as the limit', () => {
    expect(createRules({ ...modern, serveSlopes: Array(64).fill(0) }).serveSlopes).toHaveLength(64);
  });

  it.each([
    [78, /not "x{78}"$/],
    [79, /not "x{79}…$/],
  ])('quotes a wrong value of %i letters in at most 80', (letters, ending) => {
    expect(() => createRules({ ...modern, ballRadius: 'x'.repeat(letters) })).toThrow(ending);
  });

  it.each(Object.entries(presets))('recreates %s from its JSON, frozen at every depth', (_, preset) => {
    const rules = createRules(JSON.parse(JSON.stringify(preset)));
    const isFrozen = (value) =>
      typeof value !== 'object' || (Object.isFrozen(value) && Object.values(value).every(isFrozen));

    expect(rules).toEqual(preset);
    expect(isFrozen(rules)).toBe(true);
  });
});
