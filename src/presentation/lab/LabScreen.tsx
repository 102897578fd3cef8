import '../styles/lab.css';
import '../styles/inspector.css';
import '../styles/lessons.css';
import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { LastDevice } from '../../application/input/LastDevice.ts';
import { ContainerInspector, type Binding } from '../../application/lab/ContainerInspector.ts';
import { LabSession } from '../../application/lab/LabSession.ts';
import { Router } from '../../application/navigation/Router.ts';
import { Commands } from '../../application/session/Commands.ts';
import { MatchHost } from '../../application/session/MatchHost.ts';
import { Status, ticksIn } from '../../domain/game/index.ts';
import { Signal } from '../../domain/shared/index.ts';
import { Button } from '../components/Button.tsx';
import { PlayHints } from '../page/PlayHints.tsx';
import type { Screen } from '../page/Screen.ts';
import { sentence } from '../text/results.ts';
import { BindingList } from './BindingList.tsx';
import { Chapters } from './Chapters.tsx';
import { EventLog } from './EventLog.ts';
import { InputTrace } from './InputTrace.ts';
import { LayerMap } from './LayerMap.tsx';
import { LiveState } from './LiveState.tsx';
import { LogView } from './LogView.tsx';
import { Overlays } from './Overlays.ts';
import { PlaybackControls } from './PlaybackControls.tsx';
import { EXERCISES, LESSONS, type Chapter } from './readings.ts';
import { Trials } from './Trials.tsx';

const TABS = ['Inspector', 'Bindings', 'Lessons', 'Exercises'] as const;

/** Figures that change faster than this cannot be read. */
const REFRESH_TICKS = ticksIn(0.1);

@injectable()
export class LabScreen implements Screen {
  readonly name = 'lab';
  readonly changed = new Signal();
  readonly follows = [this, this.log, this.trace, this.overlays];
  #tab: (typeof TABS)[number] = 'Inspector';
  /** Each tab keeps its place. */
  readonly #open: Partial<Record<(typeof TABS)[number], Chapter>> = {};
  #bindings: readonly Binding[] = [];

  constructor(
    @inject(LabSession) private readonly lab: LabSession,
    @inject(EventLog) private readonly log: EventLog,
    @inject(InputTrace) private readonly trace: InputTrace,
    @inject(Overlays) private readonly overlays: Overlays,
    @inject(Trials) private readonly trials: Trials,
    @inject(ContainerInspector) private readonly wiring: ContainerInspector,
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(Router) private readonly router: Router,
    @inject(PlayHints) private readonly hints: PlayHints,
    @inject(LastDevice) private readonly lastDevice: LastDevice,
    @inject(Commands) commands: Commands,
  ) {
    commands.playToggled.connect(() => lab.isOpen && lab.toggle());
    host.ticked.connect(({ game, pace }) => {
      if (lab.isOpen && game.tick % Math.ceil(REFRESH_TICKS * pace) === 0) this.changed.emit();
    });

    this.#open.Lessons = LESSONS.find(
      ({ number }) => number === Number(new URLSearchParams(location.search).get('learn')),
    );
    if (this.#open.Lessons) this.#tab = 'Lessons';
  }

  render(): ComponentChild {
    const { lab, host } = this;
    if (!lab.isOpen) return undefined;

    return (
      <div class="screen lab" data-tab={this.#tab} onClick={leaveSpaceToCourt}>
        <header>
          <Button onClick={() => this.router.goBack()}>Back</Button>
          <h1>The lab</h1>
          <Button onClick={() => lab.restart()}>Restart</Button>
        </header>
        <div
          class="lab-court"
          role="application"
          aria-label="The court"
          tabIndex={0}
          onPointerDown={() => host.isPlaying || lab.toggle()}
        >
          {!host.isPlaying && this.#call()}
        </div>
        <PlaybackControls lab={lab} overlays={this.overlays} isPlaying={host.isPlaying} />
        <nav aria-label="The lab's pages">
          {TABS.map((tab) => (
            <button
              key={tab}
              type="button"
              aria-current={tab === this.#tab && 'page'}
              onClick={() => this.#show(tab, tab === this.#tab ? undefined : this.#open[tab])}
            >
              {tab}
            </button>
          ))}
        </nav>
        <div class="lab-desk">
          <LayerMap trace={this.trace} />
          <section key={this.#tab} class="lab-page" aria-label={this.#tab} tabIndex={0}>
            {this.#page()}
          </section>
        </div>
      </div>
    );
  }

  #call(): ComponentChild {
    const { game, setup } = this.lab.match;
    const winner = game.scoreBoard.winner();
    if (game.status === Status.Start) {
      return (
        <p class="lab-call">
          <span>{this.hints.toStart()}</span>
          <span class="moves">{this.hints.toMove('left', setup, false)}</span>
        </p>
      );
    }
    return (
      <p class="lab-call">
        {winner
          ? sentence(winner, 'win', setup)
          : `Paused at tick ${game.tick}. ${this.lastDevice.device === 'touch' ? 'A tap' : 'A click or P'} plays on`}
      </p>
    );
  }

  #page(): ComponentChild {
    const chapter = { open: this.#open[this.#tab], onOpen: (next?: Chapter) => this.#show(this.#tab, next) };
    switch (this.#tab) {
      case 'Inspector':
        return (
          <>
            <h2>The Game, as it stands</h2>
            <LiveState snapshot={this.lab.snapshot()} />
            <LogView log={this.log} lab={this.lab} />
          </>
        );
      case 'Bindings':
        return (
          <div class="reading">
            <h2>What the container holds</h2>
            <p>
              These {this.#bindings.length} bindings are read from inversify as it runs. An arrow leads from what is
              asked for to the class that answers. <code>Game</code>, <code>Ball</code> and <code>Paddle</code> are not
              here: each match makes its own.
            </p>
            <BindingList label="Bindings" bindings={this.#bindings} />
          </div>
        );
      case 'Lessons':
        return (
          <Chapters
            kind="Lesson"
            intro="About five minutes each. Every one opens with something to try, and quotes the code that you are running."
            chapters={LESSONS}
            trial={chapter.open && this.trials.for(chapter.open)}
            {...chapter}
          />
        );
      case 'Exercises':
        return (
          <Chapters
            kind="Exercise"
            intro="These are for your editor. In a clone of the repository, each has tests that fail until you solve it."
            chapters={EXERCISES}
            {...chapter}
          />
        );
    }
  }

  #show(tab: (typeof TABS)[number], chapter?: Chapter): void {
    this.#tab = tab;
    this.#open[tab] = chapter;
    if (tab === 'Bindings') this.#bindings = this.wiring.bindings().toSorted((a, b) => a.token.localeCompare(b.token));
    this.changed.emit();
  }
}

/** After a click on Restart or on the log, Space should play and not press the same button again. */
function leaveSpaceToCourt({ detail, target }: MouseEvent): void {
  if (detail > 0 && (target as Element).closest('.log, header'))
    document.querySelector<HTMLElement>('.lab-court')?.focus();
}
