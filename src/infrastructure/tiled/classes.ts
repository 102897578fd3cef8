const KINDS = ['wall', 'bumper', 'boost', 'portal', 'pickup'] as const;

/** The class of the starter map's guides, which nobody needs telling about. */
const GUIDE = 'keep-clear';

export type Kind = (typeof KINDS)[number];

export function classOf(thing: { type?: string; class?: string } | undefined): string {
  return (thing?.class || thing?.type || '').trim();
}

export function kindOf(className: string): Kind | undefined {
  return KINDS.find((kind) => kind === className.toLowerCase());
}

export function isKnown(className: string): boolean {
  return className === GUIDE || kindOf(className) !== undefined;
}
