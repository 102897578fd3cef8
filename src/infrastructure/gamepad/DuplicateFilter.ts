import { isAnythingPushed, isPushed, type PadReading } from './PadControls.ts';

/** Two listings of one pad may be this many readings out of step. */
const MAX_LAG = 1;
/** The most that two listings of one pad may differ in the stick's position. */
const MAX_STICK_DIFFERENCE = 0.25;

interface Listing {
  status: 'unused' | 'duplicate' | 'independent';
  /** Each counts readings in a row. */
  pushedFor: number;
  differentFor: number;
}

/**
 * A driver such as Steam Input lists one pad twice: as it is, and as an Xbox pad.
 * A listing is left out until it does something that no other is doing. Of two that start together, the first is kept.
 */
export class DuplicateFilter {
  readonly #listings = new Map<string, Listing>();

  apply(pads: readonly PadReading[]): PadReading[] {
    for (const id of this.#listings.keys()) if (!pads.some((pad) => pad.id === id)) this.#listings.delete(id);
    for (const pad of pads) {
      const listing = this.#listingOf(pad);
      listing.pushedFor = isAnythingPushed(pad) ? listing.pushedFor + 1 : 0;
    }

    const isIndependent = (pad: PadReading): boolean => this.#listingOf(pad).status === 'independent';
    for (const pad of pads) if (!isIndependent(pad)) this.#classify(pad, pads.filter(isIndependent));
    return pads.filter(isIndependent);
  }

  #classify(pad: PadReading, others: readonly PadReading[]): void {
    const listing = this.#listingOf(pad);
    const alike = others.filter((other) => areAlike(pad, other)).map((other) => this.#listingOf(other));

    if (listing.status === 'duplicate') {
      listing.differentFor = listing.pushedFor > 0 && alike.length === 0 ? listing.differentFor + 1 : 0;
      if (listing.differentFor > MAX_LAG) listing.status = 'independent';
    } else if (listing.pushedFor > 0) {
      const isDuplicate = alike.some(({ pushedFor }) => pushedFor > 0 && pushedFor <= listing.pushedFor + MAX_LAG);
      listing.status = isDuplicate ? 'duplicate' : 'independent';
    }
  }

  #listingOf({ id }: PadReading): Listing {
    if (!this.#listings.has(id)) this.#listings.set(id, { status: 'unused', pushedFor: 0, differentFor: 0 });
    return this.#listings.get(id)!;
  }
}

/** The two layouts may number the face buttons differently, so those are only counted. */
function areAlike(one: PadReading, other: PadReading): boolean {
  const buttonsOf = ({ buttons }: PadReading): string =>
    [buttons.filter(isPushed).length, ...buttons.slice(12, 16).map(isPushed)].join();
  const isNear = (axis: number): boolean =>
    Math.abs((one.axes[axis] ?? 0) - (other.axes[axis] ?? 0)) <= MAX_STICK_DIFFERENCE;
  return buttonsOf(one) === buttonsOf(other) && isNear(0) && isNear(1);
}
