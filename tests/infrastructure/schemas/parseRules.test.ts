import { presets } from '../../../src/domain/game/index.ts';
import { parseRules } from '../../../src/infrastructure/schemas/parseRules.ts';

const { modern, arcade } = presets;

describe('rules from outside', () => {
  it.each([
    [{ court: undefined }, 'rules.court must be an object, not undefined'],
    [{ court: {} }, 'rules.court.width must be a number from 100 to 10000, not undefined'],
    [{ ballRadius: '8' }, 'rules.ballRadius must be a number from 1 to 54, not "8"'],
    [{ serveSlopes: 'flat' }, 'rules.serveSlopes must be a list, not "flat"'],
    [{ returns: { style: 'spin' } }, 'rules.returns.style must be one of mirror, aimed, segmented, not "spin"'],
    [{ returns: {} }, 'rules.returns.style must be one of mirror, aimed, segmented, not undefined'],
    [{ returns: { ...arcade.returns, gears: [4] } }, 'rules.returns.gears[0] must be an object, not 4'],
    [{ winby: 1 }, 'rules.winby is not a rule'],
  ])('are refused with %j, by a RangeError that names the field', (change, message) => {
    const call = () => parseRules({ ...modern, ...change });

    expect(call).toThrow(RangeError);
    expect(call).toThrow(message);
  });

  // An optional rule, such as the one that exercise 2 adds, is undefined in the preset.
  const requiredFields = Object.keys(modern).filter((field) => modern[field] !== undefined);

  it.each(requiredFields)('are refused with no %s', (field) => {
    const { [field]: _, ...rest } = modern;

    expect(() => parseRules({ ...modern, [field]: null })).toThrow(`rules.${field} must be`);
    expect(() => parseRules(rest)).toThrow(`rules.${field} must be`);
  });

  it.each(Object.entries(presets))('come back from the JSON of %s unchanged', (_, preset) => {
    expect(JSON.stringify(parseRules(JSON.parse(JSON.stringify(preset))))).toBe(JSON.stringify(preset));
  });
});
