import type { Layers } from '../../application/display/Renderer.ts';
import type { Scene } from './Scene.ts';

const CIRCLE_RADIUS = 58;

/** The net stops short of the walls, to leave room for the pause button and the rally count. */
const NET_GAP = 64;

/** The walls and the net. */
export function paintLines({ lines }: Layers, { layout, theme }: Scene): void {
  const { width, height } = layout.court;
  const half = layout.sharp(height / 2);
  const reach = half - NET_GAP;
  const wall = layout.sharp(3);
  const net = 2 * layout.sharp(theme.isSquare ? 1.5 : 0.9);

  lines.setColour(theme.colours.line);
  for (const way of [-1, 1]) lines.box({ x: 0, y: way * (half + wall / 2) }, 2 * layout.sharp(width / 2), wall);

  if (theme.isSquare) {
    const dashes = 20;
    for (let dash = 0; dash < dashes; dash++) {
      lines.box({ x: 0, y: ((dash + 0.5) / dashes - 0.5) * 2 * reach }, net, reach / dashes);
    }
  } else {
    lines.setColour(theme.colours.line, 0.6).ring({ x: 0, y: 0 }, CIRCLE_RADIUS, net);
    for (const way of [-1, 1]) lines.box({ x: 0, y: (way * (reach + CIRCLE_RADIUS)) / 2 }, net, reach - CIRCLE_RADIUS);
  }
}
