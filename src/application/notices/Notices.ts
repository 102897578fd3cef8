import { signal } from '@preact/signals-core';

export interface Notice {
  readonly text: string;
  /** Only the player dismisses a warning. */
  readonly isWarning?: boolean;
  readonly undo?: () => unknown;
}

/** Messages for the player. Most go when the player has seen them and then leaves the screen. */
export class Notices {
  readonly #notices = signal<readonly Notice[]>([]);
  #seen: readonly Notice[] = [];

  /** Of the deletions that can be undone, only the latest shows. */
  get shown(): readonly Notice[] {
    const latest = this.#notices.value.findLast(({ undo }) => undo);
    return this.#notices.value.filter((notice) => !notice.undo || notice === latest);
  }

  get all(): readonly string[] {
    return this.#notices.value.map(({ text }) => text);
  }

  post(text: string, more: Omit<Notice, 'text'> = {}): void {
    const notice = { text, ...more };
    // One that is repeated keeps its place, and has to be seen again.
    const place = more.undo ? -1 : this.all.indexOf(text);
    this.#notices.value = place < 0 ? [...this.#notices.value, notice] : this.#notices.value.with(place, notice);
  }

  /** For something that was not saved, or was lost. */
  warn(text: string): void {
    this.post(text, { isWarning: true });
  }

  undo(notice: Notice): void {
    this.#remove((other) => other === notice);
    notice.undo?.();
  }

  /** Dismissing an offer to undo also dismisses the earlier ones, which are hidden. */
  dismiss(notice: Notice): void {
    this.#remove((other) => (notice.undo ? other.undo !== undefined : other === notice));
  }

  markSeen(): void {
    this.#seen = this.#notices.value;
  }

  dismissSeen({ keepsUndo = false } = {}): void {
    this.#remove((notice) => !notice.isWarning && !(keepsUndo && notice.undo) && this.#seen.includes(notice));
  }

  #remove(isUnwanted: (notice: Notice) => boolean): void {
    this.#notices.value = this.#notices.value.filter((notice) => !isUnwanted(notice));
  }
}
