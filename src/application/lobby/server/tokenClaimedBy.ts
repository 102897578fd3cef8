import type { Hello } from '../protocol/messages.ts';
import type { Results } from './Results.ts';
import type { Seating } from './Seating.ts';

/** Which of the room's players a newcomer is, if any. Of two in one browser, it is the one who is not connected. */
export function tokenClaimedBy(
  { token, spareTokens = [] }: Hello,
  seating: Seating,
  results: Results,
): string | undefined {
  const offered = token === undefined ? spareTokens : [token];
  const known = offered.filter((each) => seating.sideWith(each) ?? results.playedBy(each));
  return known.find((each) => !seating.memberWith(each)) ?? known[0];
}
