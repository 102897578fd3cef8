import type { ComponentChild, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components/Button.tsx';
import type { Chapter } from './chapterIndex.ts';

interface Props {
  readonly kind: 'Lesson' | 'Exercise';
  readonly intro: ComponentChild;
  readonly chapters: readonly Chapter[];
  readonly open: Chapter | undefined;
  readonly onOpen: (chapter?: Chapter) => void;
  /** Goes below the first section. */
  readonly demo?: ComponentChild;
}

/** A list of lessons or exercises, or the one that is open. */
export function ChapterBrowser({ kind, intro, chapters, open, onOpen, demo }: Props): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(open);
  useLayoutEffect(() => {
    if (shown.current !== open) heading.current?.focus();
    shown.current = open;
  });

  if (!open) {
    return (
      <div key="list" class="lesson">
        <h2 ref={heading} tabIndex={-1}>
          {kind}s
        </h2>
        <p>{intro}</p>
        <ol class="chapters">
          {chapters.map((chapter) => (
            <li key={chapter.name}>
              <Button onClick={() => onOpen(chapter)}>
                <b>{chapter.number}</b> <span>{chapter.title}</span> <small>{chapter.summary}</small>
              </Button>
            </li>
          ))}
        </ol>
      </div>
    );
  }

  const next = chapters[chapters.indexOf(open) + 1];
  // The HTML is the project's own Markdown, made at build time.
  const [first, ...rest] = open.sections.map((html) => <div key={html} dangerouslySetInnerHTML={{ __html: html }} />);
  return (
    <article key={open.name} class="lesson">
      <p class="caption">
        {kind} {open.number} of {chapters.length}
      </p>
      <h2 ref={heading} tabIndex={-1}>
        {open.title}
      </h2>
      <p class="summary">{open.summary}</p>
      {first}
      {demo && <div class="demo">{demo}</div>}
      {rest}
      <div class="button-row">
        <Button onClick={() => onOpen()}>All {kind.toLowerCase()}s</Button>
        {next && <Button onClick={() => onOpen(next)}>Next {kind.toLowerCase()}</Button>}
      </div>
    </article>
  );
}
