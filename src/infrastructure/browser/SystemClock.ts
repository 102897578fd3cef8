import { injectable } from 'inversify';
import type { Clock } from '../../application/replay/Clock.ts';

@injectable()
export class SystemClock implements Clock {
  now(): number {
    return Date.now();
  }
}
