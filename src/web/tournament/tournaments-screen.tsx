import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ListedTournament } from '../../play/online/known-tournaments.js';
import { RulesForm } from '../../play/rules-form.js';
import { FORMATS, type TournamentFormat } from '../../protocol/tournaments.js';
import { CLOCKS, USUAL_CLOCK } from '../club/challenge-form.js';
import { ConfirmButton } from '../controls/buttons.js';
import { Choice } from '../controls/choice.js';
import { Scene } from '../controls/scene.js';
import { RulesFields } from '../home/rules-form.js';
import { t } from '../language.js';
import { isolate } from '../online/players.js';
import { useRequest } from '../online/use-request.js';
import { settings } from '../settings.js';
import { Failure } from './player-card.js';
import { known } from './use-tournament.js';
import './tournament.css';

/** 0 leaves it to the number of players. */
const ROUNDS = [...Array(13).keys()];

/** The player's own tournaments, and the form for a new one. */
export function TournamentsScreen(): VNode {
  const { list } = known;
  return (
    <>
      {list.length > 0 && (
        <section class="card own-tournaments">
          <h2>{t().tournament.yours}</h2>
          <ul>
            {list.map((listed) => (
              <Listed key={listed.id} {...listed} />
            ))}
          </ul>
        </section>
      )}
      <NewTournament />
    </>
  );
}

function Listed({ id, name, phase, organises, plays }: ListedTournament): VNode {
  return (
    <li>
      <a href={`#/t/${id}`}>
        <bdi>{name}</bdi>
        <span class="small">{t().tournament.phases[phase] + (organises ? ` · ${t().tournament.organiser}` : '')}</span>
      </a>
      {/* A player who forgot one in play would be called to no more games. */}
      {(phase === 'over' || !plays) && (
        <ConfirmButton
          label={t().memory.forget}
          question={t().tournament.forgetSure(isolate(name))}
          onConfirm={() => void known.forget(id)}
        />
      )}
    </li>
  );
}

/** Not a `form`, whose Enter and buttons the rules' own fields would set off. */
function NewTournament(): VNode {
  const rulesForm = useMemo(() => new RulesForm(signal(settings.value.rules)), []);
  const [name, setName] = useState('');
  const [format, setFormat] = useState<TournamentFormat>('swiss');
  const [rounds, setRounds] = useState(0);
  const [clock, setClock] = useState(USUAL_CLOCK);
  const { sendAndGo, error } = useRequest();
  const { rules, refusal } = rulesForm;

  function make(): void {
    if (refusal) return;
    const wish = { name: name.trim() || t().club.tournament, format, rules, clock };
    sendAndGo(async () => `t/${await known.make(format === 'swiss' && rounds ? { ...wish, rounds } : wish)}`);
  }

  return (
    <div class="card new-tournament">
      <Scene>
        <h1>{t().club.tournaments}</h1>
        <p>{t().club.tournamentsHint}</p>
      </Scene>
      <div class="card-body">
        <label>
          {t().tournament.name}
          <input
            dir="auto"
            placeholder={t().club.tournament}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <Choice
          label={t().tournament.system}
          value={format}
          options={FORMATS}
          names={t().tournament.formats}
          hints={(option) => t().tournament.formatHints[option]}
          onChange={setFormat}
        />
        {format === 'swiss' && (
          <Choice
            label={t().tournament.rounds}
            value={rounds}
            options={ROUNDS}
            names={(count) => (count ? String(count) : t().tournament.enoughRounds)}
            onChange={setRounds}
          />
        )}
        <RulesFields form={rulesForm} />
        <Choice label={t().club.clock} value={clock} options={CLOCKS} names={t().perMove} onChange={setClock} />
        <button class="primary large" aria-disabled={!!refusal} onClick={make}>
          {t().tournament.make}
        </button>
        <Failure error={error} />
      </div>
    </div>
  );
}
