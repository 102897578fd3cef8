import type { SettingValues } from '../../application/settings/Settings.ts';

type Colour = 'backdrop' | 'surface' | 'line' | 'text' | 'muted' | 'ball' | 'left' | 'right';
type ArenaColour = 'wall' | 'bumper' | 'boost' | 'portal' | 'power';

export interface Theme {
  /** As 0xRRGGBB. The page gets them as CSS variables of the same names. */
  readonly colours: Readonly<Record<Colour | ArenaColour, number>>;
  readonly isSquare: boolean;
  /** How strongly the pieces glow, from 0 to 1. */
  readonly glow: number;
}

export const themes: Readonly<Record<SettingValues['theme'], Theme>> = {
  modern: {
    colours: {
      backdrop: 0x080c1c,
      surface: 0x121a3a,
      line: 0x3a4a7c,
      text: 0xeef1ff,
      muted: 0xa3aed6,
      ball: 0xfff3d6,
      left: 0x4de3c1,
      right: 0xff7f73,
      wall: 0x8297e8,
      bumper: 0xffc857,
      boost: 0x5cc8ff,
      portal: 0xc49bff,
      power: 0x9dff8a,
    },
    isSquare: false,
    glow: 1,
  },
  '1972': {
    colours: {
      backdrop: 0x060606,
      surface: 0x151515,
      line: 0x8c8c8c,
      text: 0xf0f0f0,
      muted: 0xb0b0b0,
      ball: 0xf0f0f0,
      left: 0xf0f0f0,
      right: 0xf0f0f0,
      wall: 0x8c8c8c,
      bumper: 0xd8d8d8,
      boost: 0xb0b0b0,
      portal: 0xd8d8d8,
      power: 0xf0f0f0,
    },
    isSquare: true,
    glow: 0.45,
  },
  contrast: {
    colours: {
      backdrop: 0x000000,
      surface: 0x000000,
      line: 0xffffff,
      text: 0xffffff,
      muted: 0xffffff,
      ball: 0xffee00,
      left: 0x00ffff,
      right: 0xffffff,
      wall: 0xffffff,
      bumper: 0xff9900,
      boost: 0x55aaff,
      portal: 0xff77ff,
      power: 0x00ff55,
    },
    isSquare: false,
    glow: 0,
  },
};
