/** Port: a random seed for each new match. */
export abstract class SeedSource {
  abstract next(): number;
}
