/** Where a new match gets its luck. */
export abstract class SeedSource {
  abstract next(): number;
}
