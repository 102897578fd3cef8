import { signal } from '@preact/signals-core';
import { inject, injectable } from 'inversify';
import type { Display } from '../../application/display/Display.ts';
import type { Size } from '../../domain/shared/index.ts';
import { CanvasHost } from './CanvasHost.ts';

@injectable()
export class BrowserDisplay implements Display {
  readonly isTouchScreen = matchMedia('(pointer: coarse)').matches;
  readonly prefersContrast = matchMedia('(prefers-contrast: more)').matches;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #state = signal(this.#measure());

  constructor(@inject(CanvasHost) private readonly stage: HTMLElement) {
    new ResizeObserver(() => this.#update()).observe(stage);
    this.#watchPixelRatio();
    this.#reducedMotion.addEventListener('change', () => this.#update());
  }

  get size(): Size {
    return this.#state.value.size;
  }

  get pixelRatio(): number {
    return this.#state.value.pixelRatio;
  }

  get prefersReducedMotion(): boolean {
    return this.#state.value.prefersReducedMotion;
  }

  /** Dragging the window to another monitor changes the ratio and not the size. */
  #watchPixelRatio(): void {
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', () => this.#watchPixelRatio(), { once: true });
    this.#update();
  }

  #update(): void {
    this.#state.value = this.#measure();
  }

  #measure(): Pick<Display, 'size' | 'pixelRatio' | 'prefersReducedMotion'> {
    // A collapsed frame must still have a size to divide by.
    const size = { width: Math.max(2, this.stage.clientWidth), height: Math.max(2, this.stage.clientHeight) };
    return { size, pixelRatio: devicePixelRatio, prefersReducedMotion: this.#reducedMotion.matches };
  }
}
