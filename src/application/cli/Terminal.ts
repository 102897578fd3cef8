/** Port: the command line's output and its stop signals. */
export interface Terminal {
  /** To standard output. Resolves when all of the text is written, and rejects if any of it cannot be. */
  print(text: string): Promise<void>;
  /** To standard error. */
  printError(text: string): void;
  /** Shows a progress bar on standard error if the work takes long. */
  withProgress<Result>(matches: number, work: (countMatch: () => void) => Promise<Result>): Promise<Result>;
  /** On Ctrl-C or SIGTERM, calls `shutDown` and ends the process. A second signal ends it without waiting. */
  exitOnSignal(shutDown: () => Promise<void>): Promise<never>;
}
