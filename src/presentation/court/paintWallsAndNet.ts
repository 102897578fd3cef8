import type { Layers } from '../../application/display/Renderer.ts';
import type { PaintContext } from './PaintContext.ts';

const CIRCLE_RADIUS = 58;

/** The net stops short of the walls, to leave room for the pause button and the rally count. */
const NET_GAP = 64;

export function paintWallsAndNet({ lines }: Layers, { layout, theme }: PaintContext): void {
  const { width, height } = layout.court;
  const halfHeight = layout.snapToPixels(height / 2);
  const netEnd = halfHeight - NET_GAP;
  const wall = layout.snapToPixels(3);
  const net = 2 * layout.snapToPixels(theme.isSquare ? 1.5 : 0.9);

  lines.setColour(theme.colours.line);
  for (const sign of [-1, 1])
    lines.box({ x: 0, y: sign * (halfHeight + wall / 2) }, 2 * layout.snapToPixels(width / 2), wall);

  if (theme.isSquare) {
    const dashes = 20;
    for (let dash = 0; dash < dashes; dash++) {
      lines.box({ x: 0, y: ((dash + 0.5) / dashes - 0.5) * 2 * netEnd }, net, netEnd / dashes);
    }
  } else {
    lines.setColour(theme.colours.line, 0.6).ring({ x: 0, y: 0 }, CIRCLE_RADIUS, net);
    for (const sign of [-1, 1])
      lines.box({ x: 0, y: (sign * (netEnd + CIRCLE_RADIUS)) / 2 }, net, netEnd - CIRCLE_RADIUS);
  }
}
