import { inject, injectable } from 'inversify';
import type { Display } from '../../application/display/Display.ts';
import { Signal, type Size } from '../../domain/shared/index.ts';
import { Stage } from './Stage.ts';

@injectable()
export class StageDisplay implements Display {
  readonly changed = new Signal();
  size: Size;
  pixelRatio = devicePixelRatio;
  readonly isTouchScreen = matchMedia('(pointer: coarse)').matches;
  readonly prefersContrast = matchMedia('(prefers-contrast: more)').matches;
  readonly #stillness = matchMedia('(prefers-reduced-motion: reduce)');
  prefersStillness = this.#stillness.matches;

  constructor(@inject(Stage) private readonly stage: HTMLElement) {
    this.size = this.#measure();
    new ResizeObserver(() => this.#update()).observe(stage);
    this.#watchPixelRatio();
    this.#stillness.addEventListener('change', () => this.#update());
  }

  /** Dragging the window to another monitor changes the ratio and not the size. */
  #watchPixelRatio(): void {
    const onChange = (): void => {
      this.#update();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  }

  #update(): void {
    this.size = this.#measure();
    this.pixelRatio = devicePixelRatio;
    this.prefersStillness = this.#stillness.matches;
    this.changed.emit();
  }

  /** A collapsed frame still has a size to divide by. */
  #measure(): Size {
    return { width: Math.max(2, this.stage.clientWidth), height: Math.max(2, this.stage.clientHeight) };
  }
}
