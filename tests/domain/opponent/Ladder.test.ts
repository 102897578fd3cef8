import { Ladder } from '../../../src/domain/opponent/Ladder.ts';

describe('a ladder', () => {
  it('needs at least two seats', () => {
    expect(() => new Ladder(['Ann'], 1)).toThrow('a ladder needs at least two seats');
  });

  it('pairs every seat with every other, once', () => {
    expect(new Ladder(['Ann', 'Bob', 'Cy'], 1).pairings()).toEqual([
      { left: 0, right: 1 },
      { left: 0, right: 2 },
      { left: 1, right: 2 },
    ]);
  });

  it('adds a draw to ten wins, which gives odds of 21 to 1, or 529 points', () => {
    const ladder = new Ladder(['Ann', 'Bob'], 10);

    ladder.record({ left: 0, right: 1 }, { left: 0, right: 10 });

    expect(ladder.ratings()).toEqual([
      { seat: 'Bob', rating: 1764, won: 10, lost: 0, unfinished: 0 },
      { seat: 'Ann', rating: 1236, won: 0, lost: 10, unfinished: 0 },
    ]);
  });

  it('counts an unfinished match as a draw', () => {
    const ladder = new Ladder(['Ann', 'Bob'], 10);

    ladder.record({ left: 0, right: 1 }, { left: 4, right: 1 });

    // With the extra draw the scores are 7 and 4, and 400 * log10(7 / 4) is 97.
    expect(ladder.ratings()).toEqual([
      { seat: 'Ann', rating: 1549, won: 4, lost: 1, unfinished: 5 },
      { seat: 'Bob', rating: 1451, won: 1, lost: 4, unfinished: 5 },
    ]);
  });

  it('rates every seat so that it would expect the score that it got', () => {
    const ladder = new Ladder(['Ann', 'Bob', 'Cy'], 4);
    for (const pairing of ladder.pairings()) ladder.record(pairing, { left: 3, right: 1 });

    const ratings = ladder.ratings();
    const chance = (seat, rival) => (seat === rival ? 0 : 1 / (1 + 10 ** ((rival.rating - seat.rating) / 400)));
    const expectedScores = ratings.map((seat) => ratings.reduce((sum, rival) => sum + 5 * chance(seat, rival), 0));

    expect(expectedScores).toEqual([7, 5, 3].map((score) => expect.closeTo(score, 1)));
  });
});
