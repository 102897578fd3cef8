const FIXTURE_KINDS = ['wall', 'bumper', 'boost', 'portal', 'pickup'] as const;

/** The class of the starter map's guides. They are skipped without a report. */
const GUIDE_CLASS = 'keep-clear';

export type FixtureKind = (typeof FIXTURE_KINDS)[number];

export function classOf(element: { type?: string; class?: string } | undefined): string {
  return (element?.class || element?.type || '').trim();
}

export function kindOf(className: string): FixtureKind | undefined {
  return FIXTURE_KINDS.find((kind) => kind === className.toLowerCase());
}

export function isKnownClass(className: string): boolean {
  return className === GUIDE_CLASS || kindOf(className) !== undefined;
}
