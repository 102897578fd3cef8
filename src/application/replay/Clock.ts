/** Port: the date and time. */
export abstract class Clock {
  /** Milliseconds since 1970. */
  abstract now(): number;
}
