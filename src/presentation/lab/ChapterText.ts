/** A lesson or an exercise's brief, as the build makes it from Markdown. */
export interface ChapterText {
  readonly title: string;
  readonly summary: string;
  /** As HTML, one for each heading. */
  readonly sections: readonly string[];
}
