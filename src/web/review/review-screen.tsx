import { proxy } from 'comlink';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameRecord } from '../../game/record.js';
import { progressOf, type ReviewProgress } from '../../match/review-progress.js';
import { sidesOf } from '../../match/status.js';
import type { Judgement } from '../../review/judgement.js';
import { summarise, type Summary } from '../../review/summary.js';
import { wordChance, wordParticipant } from '../../words/game.js';
import { wordFault, wordProgress } from '../../words/review.js';
import { startWorker } from '../background.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { downloadGame } from '../history/files.js';
import { t } from '../language.js';
import { loadGame, reviewPlaces, type StoredGame } from '../storage/games.js';
import { Chart } from './chart.js';
import { Replay, TryAgain } from './replay.js';

const SEATS = [0, 1] as const;

/** `children` go beside the heading. */
export function ReviewScreen({ id, children }: { id: string; children?: ComponentChildren }): VNode {
  const game = loadGame(id);
  if (!game) return <MissingScreen />;
  if (game.record.shots.length === 0)
    return (
      <>
        <MissingScreen reason={t().noShots} />
        {children}
      </>
    );
  return (
    <Review key={game.record.shots.length} game={game}>
      {children}
    </Review>
  );
}

/** The judgements so far, and whether more are to come. */
function useJudgements(record: GameRecord): { judgements: readonly Judgement[]; progress: ReviewProgress } {
  const [judgements, setJudgements] = useState<readonly Judgement[]>([]);
  const [ended, setEnded] = useState(false);
  useEffect(() => {
    const { remote, stop } = startWorker();
    const deliver = proxy((judgement: Judgement) => setJudgements((earlier) => [...earlier, judgement]));
    void remote.review(record, deliver).then(() => setEnded(true));
    return stop;
  }, []);
  return { judgements, progress: progressOf(judgements.length, record.shots.length, ended) };
}

function Review({ game, children }: { game: StoredGame; children: ComponentChildren }): VNode {
  const { id, record, you } = game;
  const { judgements, progress } = useJudgements(record);
  const place = reviewPlaces.get(id) ?? { index: 0, trying: false };
  const { trying } = place;
  const index = Math.min(place.index, record.shots.length - 1);
  const stage = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  useEffect(() => (trying ? () => slider.current?.focus({ preventScroll: true }) : undefined), [trying]);

  function show(wanted: number, trying: boolean = false): void {
    reviewPlaces.set(id, { index: Math.max(0, Math.min(wanted, record.shots.length - 1)), trying });
    // On a phone the findings are below the board.
    stage.current?.scrollIntoView({ block: 'nearest' });
  }

  const shot = judgements.at(index);
  const names = namesOf(record, you);
  const summaries = SEATS.map((seat) => summarise(record, judgements, seat));
  const mark = shot && ([shot.by, judgements.slice(0, index).filter(({ by }) => by === shot.by).length] as const);
  const estimates = summaries.every(({ exact }) => exact) ? '' : t().estimates;

  return (
    <div class="review">
      <div class="status">
        <h1>{t().review}</h1>
        <p>{wordProgress(t(), progress) || `${t().luckMeans} ${estimates}`}</p>
        {children}
        <button onClick={() => downloadGame(game)}>{t().export}</button>
      </div>
      <div ref={stage} class="stage">
        {shot &&
          (trying ? (
            <TryAgain key={index} record={record} shot={shot} />
          ) : (
            <Replay record={record} shot={shot} name={names[shot.by]} />
          ))}
        {trying ? (
          <button onClick={() => show(index)}>{t().showOdds}</button>
        ) : (
          <div class="stepper">
            <button aria-label={t().previous} onClick={() => show(index - 1)}>
              ‹
            </button>
            <input
              ref={slider}
              type="range"
              aria-label={t().shotNumber(index + 1, record.shots.length)}
              min={1}
              max={record.shots.length}
              value={index + 1}
              onInput={({ currentTarget }) => show(Number(currentTarget.value) - 1)}
            />
            <button aria-label={t().next} onClick={() => show(index + 1)}>
              ›
            </button>
            <span class="small" aria-hidden="true">{`${index + 1}/${record.shots.length}`}</span>
          </div>
        )}
      </div>
      <div class="findings">
        {progress.state === 'whole' &&
          sidesOf({ you }).map((seat) => <Findings name={names[seat]} summary={summaries[seat]} show={show} />)}
        <Chart
          title={t().hitsChart}
          names={names}
          lines={summaries.map(({ progress }) => progress.map(({ hits }) => hits))}
          mark={mark}
        />
        <Chart
          title={t().luckChart}
          names={names}
          lines={summaries.map(({ progress }) => progress.map(({ luck }) => luck))}
          mark={mark}
        />
      </div>
    </div>
  );
}

function namesOf({ players }: GameRecord, you: StoredGame['you']): string[] {
  const kinds = players.map((player) => wordParticipant(t(), player));
  return SEATS.map((seat) => {
    if (seat === you) return t().you;
    if (kinds[0] !== kinds[1]) return kinds[seat];
    return you === null ? t().player(seat + 1) : t().opponent;
  });
}

function Findings({
  name,
  summary,
  show,
}: {
  name: string;
  summary: Summary;
  show: (index: number, trying?: boolean) => void;
}): VNode {
  const figures = [
    [t().accuracy, t().format.percent(summary.accuracy)],
    [t().luck, t().format.signed(summary.luck)],
    [t().costly, String(summary.costlyShots)],
  ];
  return (
    <section class="card">
      <h2>{name}</h2>
      <dl class="figures">
        {figures.map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {summary.costlyShots === 0 && <p class="small">{t().soundPlay}</p>}
      {summary.costliest.map(({ index, cell, chance, exact, fault }) => (
        <div class="lesson">
          <button class="quiet" onClick={() => show(index)}>
            <b>{`#${index + 1} ${cell} · ${wordChance(t(), chance, exact)}`}</b> {wordFault(t(), fault)}{' '}
            {t().bestHad(wordChance(t(), fault.betterChance, exact))}
          </button>
          <button onClick={() => show(index, true)}>{t().tryAgain}</button>
        </div>
      ))}
    </section>
  );
}
