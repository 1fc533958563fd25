import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { makeRulesFile, MAX_RULES_FILE_SIZE, parseRulesFile } from '../../game/rules-file.js';
import { LIMITS, type Rules, rulesKey } from '../../game/rules.js';
import { type KeepRefusal, RuleSets } from '../../play/rule-sets.js';
import type { RulesForm } from '../../play/rules-form.js';
import { makeRulesPath } from '../../play/rules-link.js';
import { wordRefusal } from '../../words/game.js';
import { ConfirmButton } from '../controls/buttons.js';
import { downloadText, FileButton, textOf } from '../controls/files.js';
import { ShareLink } from '../controls/share.js';
import { t } from '../language.js';
import { store } from '../store.js';
import './rules.css';

const sets = new RuleSets(store, Date.now);

/** Names, keeps, shares and saves the rules of the form, or opens others from a file. */
export function RulesKeeping({ form }: { form: RulesForm }): VNode {
  const [complaint, complain] = useState('');
  const { rules, refusal } = form;

  async function open(file: File): Promise<void> {
    if (file.size > MAX_RULES_FILE_SIZE) return complain(t().house.tooLarge);
    const parsed = parseRulesFile(await textOf(file));
    if (!parsed.ok) return complain(t().importFailed(wordRefusal(t(), parsed.refusal)));
    complain('');
    if (!form.refusal) sets.rescue(t().house.earlier, form.rules);
    form.take(parsed.value);
  }

  function save(): void {
    downloadText(`${sets.nameOf(rules) ?? 'battleship-rules'}.json`, makeRulesFile(rules));
  }

  return (
    <details class="rules-keeping">
      <summary>{t().house.keeping}</summary>
      <div>
        {!refusal && <Naming key={rulesKey(rules)} rules={rules} />}
        {!refusal && <ShareLink link={linkTo(rules)} />}
        <div class="buttons">
          {!refusal && <button onClick={save}>{t().house.saveFile}</button>}
          <FileButton label={t().house.openFile} onChoose={(file) => void open(file)} />
        </div>
        <p class="complaint" role="status">
          {complaint}
        </p>
      </div>
    </details>
  );
}

function Naming({ rules }: { rules: Rules }): VNode {
  const kept = sets.nameOf(rules);
  const [name, setName] = useState(kept ?? '');
  const [outcome, setOutcome] = useState<KeepRefusal | 'kept'>();

  async function keep(event: Event): Promise<void> {
    event.preventDefault();
    const result = await sets.keep(name, rules);
    setOutcome(result.ok ? 'kept' : result.refusal);
  }

  const news = {
    kept: kept && t().house.kept(kept),
    'bad-name': t().house.badName,
    'name-taken': t().house.nameTaken,
    'not-stored': t().storage.full,
  };
  return (
    <div class="naming">
      <form onSubmit={(event) => void keep(event)}>
        <label>
          {t().house.setName}
          <input
            value={name}
            maxLength={LIMITS.maxNameLength}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <button>{t().house.keep}</button>
      </form>
      {kept && (
        <ConfirmButton label={t().delete} question={t().house.removeSure(kept)} onConfirm={() => sets.remove(rules)} />
      )}
      <p class={outcome === 'kept' ? 'small' : 'complaint'} role="status">
        {outcome && news[outcome]}
      </p>
    </div>
  );
}

function linkTo(rules: Rules): string {
  return new URL(`#/${makeRulesPath({ name: sets.nameOf(rules), rules })}`, location.href).href;
}
