import type { Container, ContainerModule } from 'inversify';
import type { Feature, Features } from '../application/navigation/Features.ts';
import { Router, type ScreenName } from '../application/navigation/Router.ts';
import { Notices } from '../application/notices/Notices.ts';
import { Page } from '../presentation/page/Page.tsx';
import { Screen } from '../presentation/page/Screen.ts';
import { Listener } from './Listener.ts';

interface Recipe {
  /** In words for the player. */
  readonly name: string;
  /** Going to one of these loads it. */
  readonly screens: readonly ScreenName[];
  readonly needs: readonly (Feature | 'court')[];
  download(container: Container): Promise<ContainerModule>;
}

const RECIPES: Readonly<Record<Feature, Recipe>> = {
  sound: {
    name: 'Sound',
    screens: [],
    needs: ['court'],
    download: async () => (await import('./soundModule.ts')).soundModule,
  },
  gamepads: {
    name: 'Gamepad support',
    screens: [],
    needs: ['court'],
    download: async () => (await import('./gamepadModule.ts')).gamepadModule,
  },
  menus: {
    name: 'The menus',
    screens: ['setup', 'settings', 'records'],
    needs: ['court'],
    download: async () => (await import('./menusModule.ts')).menusModule,
  },
  files: {
    name: 'File import',
    screens: [],
    needs: [],
    download: async () => (await import('./filesModule.ts')).filesModule,
  },
  replays: {
    name: 'Replays',
    screens: ['replays', 'gameOver'],
    needs: ['court', 'files'],
    download: async () => (await import('./replayModule.ts')).replayModule,
  },
  arenas: {
    name: 'The arenas',
    screens: ['setup', 'arenas', 'replays'],
    needs: ['files'],
    download: async () => (await import('./arenaModule.ts')).arenaModule,
  },
  coach: {
    name: 'The coach',
    screens: ['training', 'coach'],
    needs: ['court', 'arenas'],
    download: async () => (await import('./trainingModule.ts')).trainingModule,
  },
  online: {
    name: 'Online play',
    screens: ['online', 'room'],
    needs: ['court', 'arenas', 'replays'],
    download: async () => (await import('./onlineModule.ts')).onlineModule,
  },
  lab: {
    name: 'The lab',
    screens: ['lab'],
    needs: ['court', 'arenas'],
    download: async (container) => (await import('./labModule.ts')).labModuleFor(container),
  },
};

/** Loads each feature's module into the container, once, after whatever it needs. */
export class LazyFeatures implements Features {
  readonly #added = new Map<Feature | 'court', Promise<void>>();
  readonly #failed = new Set<Recipe>();
  #lastInstall = Promise.resolve();

  constructor(private readonly container: Container) {}

  /** A match can go on without any of the features, but not without the court. */
  async add(feature: Feature | 'court'): Promise<void> {
    await this.#addOnce(feature);
    const recipe = RECIPES[feature as Feature];
    if (this.#failed.has(recipe)) this.container.get(Notices).post(`${recipe.name} did not load. Reload to try again.`);
  }

  /** A screen that failed to load is left, so that nobody waits for it. */
  async addForScreen(): Promise<void> {
    const screens = this.container.get(Router);
    const { current } = screens;
    const needed = (Object.keys(RECIPES) as Feature[]).filter((feature) => RECIPES[feature].screens.includes(current));
    await Promise.all(needed.map((feature) => this.add(feature)));
    if (needed.length > 0 && screens.current === current && !this.container.get(Page).has(current)) screens.goBack();
  }

  /** Makes whatever is newly bound. One module is finished before the next is begun. */
  install(...modules: ContainerModule[]): Promise<void> {
    const { container } = this;
    return (this.#lastInstall = this.#lastInstall.then(async () => {
      container.load(...modules);
      await container.getAllAsync(Listener);
      container.get(Page).add(container.getAll(Screen));
    }));
  }

  #addOnce(feature: Feature | 'court'): Promise<void> {
    if (!this.#added.has(feature))
      this.#added.set(feature, feature === 'court' ? this.#addCourt() : this.#add(RECIPES[feature]));
    return this.#added.get(feature)!;
  }

  async #addCourt(): Promise<void> {
    await this.install((await import('./courtModule.ts')).courtModule);
  }

  async #add(recipe: Recipe): Promise<void> {
    const download = recipe.download(this.container).catch(() => undefined);
    await Promise.all(recipe.needs.map((need) => this.#addOnce(need)));
    const module = await download;
    if (module && !recipe.needs.some((need) => this.#failed.has(RECIPES[need as Feature]))) return this.install(module);
    this.#failed.add(recipe);
  }
}
