/** A repository rejects with this if a newer version of the game saved its data. It leaves the data as it is. */
export class NewerDataError extends Error {
  constructor(readonly dataName: string) {
    super();
  }
}
