import '../styles/lab.css';
import '../styles/inspector.css';
import '../styles/lessons.css';
import { signal } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { InputSystem } from '../../application/input/InputSystem.ts';
import { ContainerInspector, type ContainerBinding } from '../../application/lab/ContainerInspector.ts';
import { LabSession } from '../../application/lab/LabSession.ts';
import { Router } from '../../application/navigation/Router.ts';
import { Status } from '../../domain/game/index.ts';
import { BackButton, Button } from '../components/Button.tsx';
import { PlayHints } from '../page/PlayHints.tsx';
import type { Screen } from '../page/Screen.ts';
import { sentence } from '../text/resultText.ts';
import { ArchitectureDiagram } from './ArchitectureDiagram.tsx';
import { ChapterBrowser } from './ChapterBrowser.tsx';
import { EXERCISES, LESSONS, type Chapter } from './chapterIndex.ts';
import { ContainerBindingList } from './ContainerBindingList.tsx';
import { DebugOverlays } from './DebugOverlays.ts';
import { EventLog } from './EventLog.ts';
import { EventLogView } from './EventLogView.tsx';
import { InputTrace } from './InputTrace.ts';
import { LessonDemos } from './LessonDemos.tsx';
import { PlaybackControls } from './PlaybackControls.tsx';
import { SnapshotView } from './SnapshotView.tsx';

const TABS = ['Inspector', 'Bindings', 'Lessons', 'Exercises'] as const;

type Tab = (typeof TABS)[number];

@injectable()
export class LabScreen implements Screen {
  readonly name = 'lab';
  readonly #tab = signal<Tab>('Inspector');
  /** The chapter that each tab has open. */
  readonly #chapters = signal<Partial<Record<Tab, Chapter>>>({});
  #bindings: readonly ContainerBinding[] = [];

  constructor(
    @inject(LabSession) private readonly lab: LabSession,
    @inject(EventLog) private readonly log: EventLog,
    @inject(InputTrace) private readonly trace: InputTrace,
    @inject(DebugOverlays) private readonly overlays: DebugOverlays,
    @inject(LessonDemos) private readonly demos: LessonDemos,
    @inject(ContainerInspector) private readonly inspector: ContainerInspector,
    @inject(Router) private readonly router: Router,
    @inject(PlayHints) private readonly hints: PlayHints,
    @inject(InputSystem) private readonly input: InputSystem,
  ) {
    router.onShow(this.name, () => {
      const linked = LESSONS.find(({ number }) => number === router.find(this.name)?.lesson);
      if (linked) this.#show('Lessons', linked);
      else this.#show(this.#tab.value, this.#chapters.value[this.#tab.value]);
    });
  }

  render(): ComponentChild {
    const { lab } = this;
    if (!lab.isOpen) return undefined;

    return (
      <div class="screen lab" data-tab={this.#tab.value} onClick={focusCourtAfterClick}>
        <header>
          <BackButton />
          <h1>The lab</h1>
          <Button onClick={() => lab.restart()}>Restart</Button>
        </header>
        <div
          class="lab-court"
          role="application"
          aria-label="The court"
          tabIndex={0}
          onPointerDown={() => lab.isPlaying || lab.toggle()}
        >
          {!lab.isPlaying && this.#prompt()}
        </div>
        <PlaybackControls lab={lab} overlays={this.overlays} />
        <nav aria-label="The lab's pages">
          {TABS.map((tab) => (
            <button
              key={tab}
              type="button"
              aria-current={tab === this.#tab.value && 'page'}
              onClick={() => this.#show(tab, tab === this.#tab.value ? undefined : this.#chapters.value[tab])}
            >
              {tab}
            </button>
          ))}
        </nav>
        <div class="lab-panels">
          <ArchitectureDiagram trace={this.trace} />
          <section key={this.#tab.value} class="lab-page" aria-label={this.#tab.value} tabIndex={0}>
            {this.#page()}
          </section>
        </div>
      </div>
    );
  }

  #prompt(): ComponentChild {
    const { game, setup, status, tick } = this.lab.match;
    const winner = game.scoreBoard.winner();
    if (status === Status.Start) {
      return (
        <p class="lab-prompt">
          <span>{this.hints.toStart()}</span>
          <span class="move-hints">{this.hints.toMove('left', setup, false)}</span>
        </p>
      );
    }
    return (
      <p class="lab-prompt">
        {winner
          ? sentence(winner, 'win', setup)
          : `Paused at tick ${tick}. ${this.input.lastDevice === 'touch' ? 'A tap' : 'A click or P'} continues`}
      </p>
    );
  }

  #page(): ComponentChild {
    const chapter = {
      open: this.#chapters.value[this.#tab.value],
      onOpen: (next?: Chapter) => this.#show(this.#tab.value, next),
    };
    switch (this.#tab.value) {
      case 'Inspector':
        return (
          <>
            <h2>The Game’s current state</h2>
            <SnapshotView lab={this.lab} />
            <EventLogView log={this.log} lab={this.lab} />
          </>
        );
      case 'Bindings':
        return (
          <div class="lesson">
            <h2>What the container holds</h2>
            <p>
              These {this.#bindings.length} bindings are read from inversify as it runs. An arrow leads from what is
              asked for to the class that is provided. <code>Game</code>, <code>Ball</code> and <code>Paddle</code> are
              not here: each match makes its own.
            </p>
            <ContainerBindingList label="Bindings" bindings={this.#bindings} />
          </div>
        );
      case 'Lessons':
        return (
          <ChapterBrowser
            kind="Lesson"
            intro="About five minutes each. Every one opens with something to try, and quotes the code that you are running."
            chapters={LESSONS}
            demo={chapter.open && this.demos.for(chapter.open)}
            {...chapter}
          />
        );
      case 'Exercises':
        return (
          <ChapterBrowser
            kind="Exercise"
            intro="These are for your editor. In a clone of the repository, each has tests that fail until you solve it."
            chapters={EXERCISES}
            {...chapter}
          />
        );
    }
  }

  #show(tab: Tab, chapter?: Chapter): void {
    if (tab === 'Bindings')
      this.#bindings = this.inspector.bindings().toSorted((a, b) => a.token.localeCompare(b.token));
    this.#tab.value = tab;
    this.#chapters.value = { ...this.#chapters.value, [tab]: chapter };
    this.router.update({ screen: this.name, lesson: tab === 'Lessons' ? chapter?.number : undefined });
  }
}

/** After a click on Restart or on the log, Space should play and not press the same button again. */
function focusCourtAfterClick({ detail, target }: MouseEvent): void {
  if (detail > 0 && (target as Element).closest('.log, header'))
    document.querySelector<HTMLElement>('.lab-court')?.focus();
}
