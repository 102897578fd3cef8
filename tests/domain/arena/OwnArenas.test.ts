import { arenaPlans, OwnArenas } from '../../../src/domain/arena/index.ts';

const drawing = (number) => ({ ...arenaPlans.pillars, pickups: [{ x: 0, y: number }] });
const anArena = (name, number) => new OwnArenas([]).arenaFor(name, drawing(number));
const [maze, secondMaze, cave] = [anArena('maze', 1), anArena('maze 2', 2), anArena('cave', 3)];
const arenas = new OwnArenas([secondMaze, maze, cave]);

describe('a player’s own arenas', () => {
  it('are listed by name, with numbers in order', () => {
    const { all } = new OwnArenas([anArena('maze 10', 4), ...arenas.all]);

    expect(all.map(({ name }) => name)).toEqual(['cave', 'maze', 'maze 2', 'maze 10']);
  });

  it.each([
    ['field', 'field'],
    ['cave', 'cave 2'],
    ['maze', 'maze 3'],
  ])('never share a name: a new %j is called %j', (wanted, name) => {
    expect(arenas.arenaFor(wanted, drawing(9))).toEqual({
      id: expect.stringMatching(/^own-\d+$/),
      name,
      plan: drawing(9),
    });
  });

  it('can be renamed to a free name, or to their own', () => {
    expect([arenas.renamed(cave, 'maze'), arenas.renamed(cave, 'cave')]).toEqual([{ ...cave, name: 'maze 3' }, cave]);
  });

  it('hold each drawing once, under its first name', () => {
    expect([arenas.duplicateOf(drawing(1)), arenas.duplicateOf(drawing(9))]).toEqual([maze, undefined]);
    expect(arenas.arenaFor('other', drawing(1))).toBe(maze);
  });
});

describe('a new draft', () => {
  it('may replace the arena with its name, and then takes that name', () => {
    expect([arenas.earlierDraftOf('maze', drawing(9)), arenas.earlierDraftOf('field', drawing(9))]).toEqual([
      maze,
      undefined,
    ]);
    expect(arenas.arenaFor('maze', drawing(9), maze).name).toBe('maze');
  });

  it('replaces nothing if the player already has its drawing', () => {
    expect(arenas.earlierDraftOf('maze', cave.plan)).toBeUndefined();
  });

  it('replaces the chosen one of two old arenas that share its name', () => {
    const twin = anArena('maze', 4);
    const old = new OwnArenas([maze, twin, cave]);

    expect([twin, cave].map(({ id }) => old.earlierDraftOf('maze', drawing(9), id))).toEqual([twin, maze]);
  });
});
