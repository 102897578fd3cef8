import { contenderName, Ladder, type Contender, type Rating } from '../../domain/opponent/index.ts';
import { perSide, type Side } from '../../domain/shared/index.ts';
import { playSeries, type SeriesRequest } from './playSeries.ts';

/** Plays a series between every pair of contenders, and rates them. */
export function playLadder(contenders: readonly Contender[], series: Omit<SeriesRequest, Side>): Rating[] {
  const ladder = new Ladder(contenders.map(contenderName), series.matches);
  for (const pairing of ladder.pairings()) {
    const { wins } = playSeries({ ...series, ...perSide((side) => contenders[pairing[side]]!), swapSides: true });
    ladder.record(pairing, wins);
  }
  return ladder.ratings();
}
