/** Where a new match gets its luck. */
export abstract class Seeds {
  abstract next(): number;
}
