import type { ChapterText } from './ChapterText.ts';

export interface Chapter extends ChapterText {
  /** Of its file or folder, without the number. */
  readonly name: string;
  readonly number: number;
}

export const LESSONS = chaptersOf(import.meta.glob('/docs/lessons/*.md', { eager: true, import: 'default' }));

export const EXERCISES = chaptersOf(import.meta.glob('/exercises/*/README.md', { eager: true, import: 'default' }));

function chaptersOf(texts: Record<string, ChapterText>): readonly Chapter[] {
  return Object.entries(texts).map(([path, text]) => {
    const [, number, name] = /(\d+)-([a-z-]+)/.exec(path)!;
    return { ...text, name: name!, number: Number(number) };
  });
}
