import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { countKinds } from '../../game/rules.js';
import { RuleSets } from '../../play/rule-sets.js';
import { type LinkRefusal, parseRulesPath, type SharedRules } from '../../play/rules-link.js';
import { wordRefusal } from '../../words/game.js';
import { rulesLine, wordKind } from '../battle/rules-line.js';
import { ShipIcon } from '../board/hull.js';
import { Scene } from '../controls/scene.js';
import { t } from '../language.js';
import { replace } from '../route.js';
import { store } from '../store.js';
import './rules.css';

/** Shows the rules of a link. Nothing of the player's changes until they take them. */
export function SharedRulesScreen({ parts }: { parts: readonly string[] }): VNode {
  const shared = useMemo(() => parseRulesPath(parts), []);
  return (
    <div class="card shared-rules">
      <Scene>
        <h1>{t().house.shared}</h1>
      </Scene>
      <div class="card-body">
        {shared.ok ? <Offer {...shared.value} /> : <p class="complaint">{wordLinkRefusal(shared.refusal)}</p>}
        <button onClick={() => replace('')}>{t().cancel}</button>
      </div>
    </div>
  );
}

function Offer({ name, rules }: SharedRules): VNode {
  function take(): void {
    const sets = new RuleSets(store, Date.now);
    if (name) sets.rescue(name, rules);
    sets.adopt(rules, t().house.earlier);
    replace('');
  }

  return (
    <>
      {name && <h2>{name}</h2>}
      <p>{rulesLine(rules)}</p>
      <ul>
        {countKinds(rules.fleet).map((kind) => (
          <li>
            {wordKind(kind)}
            <ShipIcon {...kind} tone="afloat" />
          </li>
        ))}
      </ul>
      <button class="primary large" onClick={take}>
        {t().house.play}
      </button>
    </>
  );
}

function wordLinkRefusal(refusal: LinkRefusal): string {
  if (refusal.code === 'bad-link') return t().house.badLink;
  return refusal.code === 'newer-version' ? t().house.newerLink : wordRefusal(t(), refusal);
}
