import type { Container, PlanBindingInspection, PlanServiceInspection, ServiceIdentifier } from 'inversify';
import { classNameOf } from '../application/lab/classNameOf.ts';
import type { ContainerBinding, ContainerInspector } from '../application/lab/ContainerInspector.ts';
import { Rival } from '../application/lab/rivals.ts';
import { Page } from '../presentation/page/Page.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { EagerService } from './EagerService.ts';

/** Reads the bindings from inversify's own plans, starting from all that the composition root asks for. */
export class InversifyInspector implements ContainerInspector {
  constructor(private readonly container: Container) {}

  bindings(): readonly ContainerBinding[] {
    const tokens = new Set<ServiceIdentifier>([Page, Screen, EagerService]);
    const found: ContainerBinding[] = [];
    // A set's loop reaches what is added while it runs.
    for (const token of tokens) {
      const instances = this.container.getAll(token) as object[];
      const { root } = this.container.inspectCurrentPlan(token, { isMultiple: true });
      if (!root.isMultiple) continue;

      root.bindings.forEach((binding, index) => {
        const dependencies = dependenciesOf(binding).flatMap((node) => node?.serviceIdentifier ?? []);
        for (const dependency of dependencies) tokens.add(dependency);
        found.push({
          token: nameOf(token),
          className: classNameOf(instances[index]!.constructor),
          dependencies: dependencies.map(nameOf),
        });
      });
    }
    return found;
  }

  rebindRival(To: new () => Rival): Rival {
    this.container.rebind(Rival).to(To);
    return this.container.get(Rival);
  }
}

function dependenciesOf(binding: PlanBindingInspection): readonly (PlanServiceInspection | undefined)[] {
  if (binding.type === 'Instance') return binding.constructorArguments;
  if (binding.type === 'ServiceRedirection') return [binding.redirection];
  return binding.type === 'ResolvedValue' ? binding.arguments : [];
}

function nameOf(token: ServiceIdentifier): string {
  return typeof token === 'function' ? classNameOf(token) : typeof token === 'symbol' ? token.description! : token;
}
