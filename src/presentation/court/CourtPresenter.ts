import { inject, injectable } from 'inversify';
import { CourtLayout } from '../../application/court/CourtLayout.ts';
import { Display } from '../../application/court/Display.ts';
import { Renderer, type Brush } from '../../application/court/Renderer.ts';
import { Frames } from '../../application/match/Frames.ts';
import type { Match } from '../../application/match/Match.ts';
import { MatchHost } from '../../application/match/MatchHost.ts';
import type { Picture } from '../../application/match/Picture.ts';
import { SIDES } from '../../domain/geometry/Side.ts';

const COLOURS = { line: 0x34436f, ball: 0xfff6e0, left: 0x4de3c1, right: 0xff7f73 };
const DASHES = 15;

/** Says what the court looks like, whenever it has changed. */
@injectable()
export class CourtPresenter {
  #drawn: Picture | undefined;

  constructor(
    @inject(MatchHost) private readonly host: MatchHost,
    @inject(Renderer) private readonly renderer: Renderer,
    @inject(Display) private readonly display: Display,
    @inject(Frames) frames: Frames,
  ) {
    frames.arrived.connect(() => {
      if (host.match?.picture !== this.#drawn) this.#draw();
    });
    display.changed.connect(() => this.#draw());
  }

  #draw(): void {
    const { match } = this.host;
    this.#drawn = match?.picture;
    if (!match) return this.renderer.draw({ scale: 1 }, () => undefined);

    const layout = new CourtLayout(match.game.rules.court, this.display);
    this.renderer.draw(layout, ({ floor, pieces }) => {
      paintLines(floor, layout);
      paintPieces(pieces, match);
    });
  }
}

function paintLines(brush: Brush, layout: CourtLayout): void {
  const { width, height } = layout.court;
  const line = 2 * layout.sharp(1.5);
  brush.dip(COLOURS.line);
  for (const wall of [-1, 1]) brush.box({ x: 0, y: wall * (layout.sharp(height / 2) + line / 2) }, width, line);
  for (let dash = 0; dash < DASHES; dash++) {
    brush.box({ x: 0, y: ((dash + 0.5) / DASHES - 0.5) * height }, line, height / DASHES / 2);
  }
}

function paintPieces(brush: Brush, { game, picture }: Match): void {
  const { paddleWidth, ballRadius } = game.rules;
  for (const side of SIDES) {
    const { x, length } = game.paddles[side];
    const spine = (length - paddleWidth) / 2;
    const y = picture.paddles[side];
    brush.dip(COLOURS[side]).capsule({ x, y: y - spine }, { x, y: y + spine }, paddleWidth / 2);
  }
  brush.dip(COLOURS.ball).capsule(picture.ball, picture.ball, ballRadius);
}
