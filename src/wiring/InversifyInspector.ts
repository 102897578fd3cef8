import type { Container, PlanBindingInspection, PlanServiceInspection, ServiceIdentifier } from 'inversify';
import type { Binding, ContainerInspector } from '../application/lab/ContainerInspector.ts';
import { Rival } from '../application/lab/rivals.ts';
import { Page } from '../presentation/page/Page.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { Listener } from './Listener.ts';

/** Reads the bindings from inversify's own plans, starting from all that the composition root asks for. */
export class InversifyInspector implements ContainerInspector {
  constructor(private readonly container: Container) {}

  bindings(): readonly Binding[] {
    const tokens = new Set<ServiceIdentifier>([Page, Screen, Listener]);
    const found: Binding[] = [];
    // A set's loop reaches what is added while it runs.
    for (const token of tokens) {
      const made = this.container.getAll(token) as object[];
      const { root } = this.container.inspectCurrentPlan(token, { isMultiple: true });
      if (!root.isMultiple) continue;

      root.bindings.forEach((binding, index) => {
        const needs = needsOf(binding).flatMap((need) => need?.serviceIdentifier ?? []);
        for (const need of needs) tokens.add(need);
        found.push({ token: nameOf(token), made: made[index]!.constructor.name, needs: needs.map(nameOf) });
      });
    }
    return found;
  }

  rebindRival(To: new () => Rival): Rival {
    this.container.rebind(Rival).to(To);
    return this.container.get(Rival);
  }
}

function needsOf(binding: PlanBindingInspection): readonly (PlanServiceInspection | undefined)[] {
  if (binding.type === 'Instance') return binding.constructorArguments;
  if (binding.type === 'ServiceRedirection') return [binding.redirection];
  return binding.type === 'ResolvedValue' ? binding.arguments : [];
}

function nameOf(token: ServiceIdentifier): string {
  return typeof token === 'function' ? token.name : typeof token === 'symbol' ? token.description! : token;
}
