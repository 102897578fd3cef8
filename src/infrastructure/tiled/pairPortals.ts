import type { Feature } from './FeatureCollector.ts';

export interface PortalPairs {
  /** Each portal, and the portal that it leads to. */
  readonly partners: ReadonlyMap<Feature, Feature>;
  /** Portals with no way back, because their partner leads back to another. */
  readonly oneWay: readonly Feature[];
  readonly unpaired: readonly Feature[];
}

/** A portal leads to the one that its `to` names. With no `to`, it leads back to the last portal that names it. */
export function pairPortals(features: readonly Feature[]): PortalPairs {
  const portals = features.filter(({ kind }) => kind === 'portal');
  const byId = new Map(portals.map((portal) => [portal.object?.id, portal]));
  const byTarget = new Map(portals.map((portal) => [portal.object?.to, portal]));
  const partners = new Map<Feature, Feature>();
  for (const portal of portals) {
    const { id, to } = portal.object ?? {};
    const partner = to !== undefined ? byId.get(to) : id ? byTarget.get(id) : undefined;
    if (partner && partner !== portal) partners.set(portal, partner);
  }
  const oneWay = [...partners].flatMap(([portal, partner]) =>
    partner.object?.to === undefined && partners.get(partner) !== portal ? portal : [],
  );
  return { partners, oneWay, unpaired: portals.filter((portal) => !partners.has(portal)) };
}
