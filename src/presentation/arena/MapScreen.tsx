import { inject, injectable } from 'inversify';
import type { ComponentChild } from 'preact';
import { ImportMap } from '../../application/arena/ImportMap.ts';
import { Router } from '../../application/navigation/Router.ts';
import { Button } from '../components/Button.tsx';
import { Panel } from '../components/Panel.tsx';
import { Hints } from '../page/Hints.tsx';
import type { Screen } from '../page/Screen.ts';
import { newMatchWarning } from '../text/newMatchWarning.ts';
import { ArenaPreview } from './ArenaPreview.tsx';
import { contentsOf } from './contentsOf.ts';

/** A map that the player has just opened. */
@injectable()
export class MapScreen implements Screen {
  readonly name = 'map';

  constructor(
    @inject(ImportMap) private readonly maps: ImportMap,
    @inject(Router) private readonly router: Router,
    @inject(Hints) private readonly hints: Hints,
  ) {}

  render(): ComponentChild {
    const { preview } = this.maps;
    if (!preview) return undefined;
    const { name, plan, problems, skipped, duplicate, namesake } = preview;
    const isPlayable = problems.length === 0;
    const cost = newMatchWarning(this.router);

    return (
      <Panel class="form map" heading={name} footer={this.hints.forMenu()}>
        <ArenaPreview plan={plan} label={contentsOf(plan)} />
        {!isPlayable && (
          <div class="problems" role="alert">
            <p>This map cannot be played yet:</p>
            <ul>
              {problems.map((problem) => (
                <li key={problem}>{problem}</li>
              ))}
            </ul>
          </div>
        )}
        {skipped.length > 0 && (
          <div class="problems skipped">
            <p>Left out:</p>
            <ul>
              {skipped.map((thing) => (
                <li key={thing}>{thing}</li>
              ))}
            </ul>
          </div>
        )}
        {duplicate && <p class="aside">This arena is already there, as “{duplicate.name}”.</p>}
        {namesake && (
          <p class="chosen-arena replaced">
            <ArenaPreview plan={namesake.plan} />
            <span>Replace deletes this earlier “{namesake.name}”, and no other.</span>
          </p>
        )}
        {isPlayable && cost && <p class="aside">Playing it now {cost}.</p>}
        <div class="pairs">
          {isPlayable && (
            <>
              <Button primary={!cost || undefined} onClick={() => void this.maps.keepAndPlay()}>
                {namesake ? 'Replace and play' : 'Keep and play'}
              </Button>
              <Button primary={Boolean(cost) || undefined} onClick={() => void this.maps.keep()}>
                {namesake ? 'Keep both' : 'Keep'}
              </Button>
            </>
          )}
          <Button primary={!isPlayable || undefined} onClick={() => this.router.goBack()}>
            Back
          </Button>
        </div>
      </Panel>
    );
  }
}
