/** The part of a browser's File that an import needs. */
export interface ChosenFile {
  readonly name: string;
  readonly size: number;
  slice(start: number, end: number): { text(): Promise<string> };
  arrayBuffer(): Promise<ArrayBuffer>;
}
