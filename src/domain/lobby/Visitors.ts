import type { Visitor, VisitorId } from './Visitor.ts';

/** Everyone who is connected to a room. */
export class Visitors {
  readonly #byId = new Map<VisitorId, Visitor>();

  /** In the order that they joined. */
  get all(): Visitor[] {
    return [...this.#byId.values()];
  }

  get(id: VisitorId): Visitor {
    const visitor = this.#byId.get(id);
    if (!visitor) throw new RangeError('that visitor is not in the room');
    return visitor;
  }

  withToken(token: string | undefined): Visitor | undefined {
    return token ? this.all.find((visitor) => visitor.token === token) : undefined;
  }

  add(visitor: Visitor): void {
    this.#byId.set(visitor.id, visitor);
  }

  remove(id: VisitorId): void {
    this.#byId.delete(id);
  }
}
