import type { Reading } from './Reading.ts';

export interface Chapter extends Reading {
  /** Of its file or folder, without the number. */
  readonly name: string;
  readonly number: number;
}

export const LESSONS = chaptersOf(import.meta.glob('/docs/lessons/*.md', { eager: true, import: 'default' }));

export const EXERCISES = chaptersOf(import.meta.glob('/exercises/*/README.md', { eager: true, import: 'default' }));

function chaptersOf(readings: Record<string, Reading>): readonly Chapter[] {
  return Object.entries(readings).map(([path, reading]) => {
    const [, number, name] = /(\d+)-([a-z-]+)/.exec(path)!;
    return { ...reading, name: name!, number: Number(number) };
  });
}
