import { inject, injectable } from 'inversify';
import { Fragment, render, type ComponentChild, type JSX } from 'preact';
import { Display } from '../../application/display/Display.ts';
import { InputSystem } from '../../application/input/InputSystem.ts';
import { KeyLabels } from '../../application/input/KeyLabels.ts';
import { LastDevice } from '../../application/input/LastDevice.ts';
import { Router, type ScreenName } from '../../application/navigation/Router.ts';
import { Notices } from '../../application/notices/Notices.ts';
import { MatchHost } from '../../application/session/MatchHost.ts';
import type { MatchListener } from '../../application/session/MatchListener.ts';
import { Settings } from '../../application/settings/Settings.ts';
import type { GameEvent } from '../../domain/game/index.ts';
import { Button } from '../components/Button.tsx';
import { NoticeList } from '../components/NoticeList.tsx';
import { Panel } from '../components/Panel.tsx';
import type { Screen } from './Screen.ts';

/** Keeps the document showing the current screen, with the focus somewhere useful. */
@injectable()
export class Page implements MatchListener {
  /** What lies under every screen. It is set once the court has loaded. */
  renderFloor: (() => ComponentChild) | undefined;
  readonly #root = document.querySelector<HTMLElement>('#page')!;
  readonly #screens = new Map<ScreenName, Screen>();

  constructor(
    @inject(Router) private readonly router: Router,
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(Notices) private readonly notices: Notices,
    @inject(Display) display: Display,
    @inject(Settings) settings: Settings,
    @inject(KeyLabels) labels: KeyLabels,
    @inject(LastDevice) lastDevice: LastDevice,
    @inject(InputSystem) input: InputSystem,
  ) {
    this.#follow([host, notices, display, settings, labels, lastDevice]);
    host.addListener(this);
    router.changed.connect((from) => {
      notices.dismissSeen({ keepsUndo: router.current !== 'title' && !router.isLive });
      this.#render();
      this.#focus(from);
    });

    // A notice has been seen once the player acts on a menu that shows it.
    const markSeen = (): void => {
      if (!router.isLive) notices.markSeen();
    };
    for (const type of ['pointerdown', 'keydown', 'drop']) addEventListener(type, markSeen, true);
    input.pressed.connect(markSeen);

    addEventListener('fullscreenchange', () => this.#render());
    addEventListener('scroll', () => this.#markOverflow(), true);
  }

  has(screen: ScreenName): boolean {
    return this.#screens.has(screen);
  }

  onEvent({ type }: GameEvent): void {
    if (type !== 'bounce') this.#render();
  }

  /** Screens arrive with their features, some after the title is showing. */
  add(router: readonly Screen[]): void {
    for (const screen of router.filter(({ name }) => !this.#screens.has(name))) {
      this.#screens.set(screen.name, screen);
      this.#follow(screen.follows);
    }
    this.#render();
  }

  #follow(sources: Screen['follows']): void {
    for (const source of sources) source.changed.connect(() => this.#render());
  }

  #render(): void {
    const { current } = this.router;
    const { isPlaying } = this.host;
    if (current === 'crash') return;

    render(
      <>
        {/* Nothing is laid over a ball in play. */}
        <NoticeList notices={this.notices} isHidden={isPlaying} />
        {this.renderFloor?.()}
        <Fragment key={current}>{this.#screens.get(current)?.render() ?? this.#renderWaiting()}</Fragment>
      </>,
      this.#root,
    );
    this.#makeRoomForNotices();
    if (document.activeElement === document.body) this.#focus();
    this.#markOverflow();
  }

  #makeRoomForNotices(): void {
    const list = this.#root.firstElementChild!;
    // Measuring forces a layout, which play does without.
    document.body.style.setProperty('--notices', `${list.firstChild ? list.clientHeight : 0}px`);
  }

  /** A form's buttons cover its foot, so the style sheet has to show that there is more below. */
  #markOverflow(): void {
    const form = this.#root.querySelector('.form');
    form?.toggleAttribute('data-overflows', form.scrollHeight - form.scrollTop - form.clientHeight > 24);
  }

  #renderWaiting(): JSX.Element {
    return (
      <Panel key="waiting" class="waiting" heading="Loading…">
        <Button primary onClick={() => this.router.goBack()}>
          Back
        </Button>
      </Panel>
    );
  }

  /** Coming back from a screen, the focus returns to the button that opened it. */
  #focus(from?: ScreenName): void {
    const find = (selector: string): HTMLElement | null => this.#root.querySelector(selector);
    const target = find(`[data-opens=${from}]`) ?? find('[data-first-focus]');
    target?.focus({ preventScroll: true });
    // A button that sticks to the foot of a form is in view already, and scrolling to it would hide the heading.
    if (!target?.matches('.form .pairs > *')) target?.scrollIntoView({ block: 'nearest' });
  }
}
