export const Status = {
  Start: 'Start',
  Playing: 'Playing',
  GameOver: 'GameOver',
} as const;

export type Status = keyof typeof Status;
