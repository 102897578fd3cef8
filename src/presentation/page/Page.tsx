import { inject, injectable, multiInject } from 'inversify';
import { Fragment, render } from 'preact';
import { KeyLabels } from '../../application/controls/KeyLabels.ts';
import { Display } from '../../application/court/Display.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import { ScreenFlow } from '../../application/screens/ScreenFlow.ts';
import { Scores } from '../parts/Scores.tsx';
import { Screen } from './Screen.ts';

/** Keeps the document showing the current screen. */
@injectable()
export class Page {
  constructor(
    @inject(ScreenFlow) private readonly flow: ScreenFlow,
    @multiInject(Screen) private readonly screens: Screen[],
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(Display) private readonly display: Display,
    @inject(KeyLabels) private readonly labels: KeyLabels,
  ) {}

  showIn(root: HTMLElement): void {
    const update = (): void => this.#render(root);
    const enterScreen = (): void => {
      update();
      root.querySelector<HTMLElement>('[data-first-focus]')?.focus();
    };

    for (const source of [this.host, this.display, this.labels]) source.changed.connect(update);
    this.host.happened.connect(update);
    this.flow.changed.connect(enterScreen);
    enterScreen();
  }

  #render(root: HTMLElement): void {
    const { match } = this.host;
    const screen = this.screens.find(({ name }) => name === this.flow.current);
    render(
      <>
        {match && <Scores match={match} display={this.display} />}
        <Fragment key={this.flow.current}>{screen?.render()}</Fragment>
      </>,
      root,
    );
  }
}
