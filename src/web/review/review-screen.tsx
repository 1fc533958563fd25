import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { GameRecord } from '../../game/record.js';
import type { Judgement } from '../../review/judgement.js';
import { countJudged } from '../../review/turns.js';
import { wordParticipant } from '../../words/game.js';
import { storedRivalIn } from '../../play/stored-match.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { downloadGame } from '../history/files.js';
import { t } from '../language.js';
import { loadGame, reviewPlaces, type StoredGame } from '../storage/games.js';
import { FleetCard } from './fleet-card.js';
import { Graph } from './graphs.js';
import { Moves } from './moves.js';
import { Stage } from './stage.js';
import { useReview } from './use-review.js';
import { VerdictCard } from './verdict-card.js';
import type { Findings, Side } from './work.js';
import './review.css';

/** `children` go beside the heading. */
export function ReviewScreen({ id, children }: { id: string; children?: ComponentChildren }): VNode {
  const game = loadGame(id);
  if (!game) return <MissingScreen />;
  // Luck is judged by the hidden fleets, and the other player may be looking.
  if (game.record.winner === null && storedRivalIn(game) === 'person')
    return <MissingScreen reason={t().twoPlayers.notOver} path={`play/${id}`} offer={t().resume} />;
  if (countJudged(game.record) === 0)
    return (
      <>
        <MissingScreen reason={t().noShots} />
        {children}
      </>
    );
  return (
    <Review key={`${id} ${game.record.shots.length}`} game={game}>
      {children}
    </Review>
  );
}

function Review({ game, children }: { game: StoredGame; children: ComponentChildren }): VNode {
  const findings = useReview(game);
  const { judgements, sides } = findings;
  return (
    <div class="review">
      <div class="status">
        <h1>{t().review}</h1>
        <p>{noteOn(game.record, findings)}</p>
        {children}
        <button onClick={() => void downloadGame(game.id)}>{t().export}</button>
      </div>
      {judgements && sides && <Report game={game} {...findings} judgements={judgements} sides={sides} />}
    </div>
  );
}

function noteOn(record: GameRecord, { judged, judgements, sides, exact }: Findings): string {
  if (!judgements) return t().reviewing(judged, countJudged(record));
  if (!sides) return t().summingUp;
  if (exact.length < judged) return t().countingOdds(exact.length, judged);
  return exact.every((shot) => shot.exact) ? '' : t().estimates;
}

interface ReportProps extends Findings {
  readonly game: StoredGame;
  readonly judgements: readonly Judgement[];
  readonly sides: readonly Side[];
}

function Report({ game: { id, record, you }, judgements, sides, exact, fleet, done }: ReportProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const { index: wanted, trying } = reviewPlaces.get(id) ?? { index: 0, trying: false };
  const place = Math.max(
    0,
    judgements.findLastIndex(({ index }) => index <= wanted),
  );
  const shot = exact.at(place) ?? judgements[place];
  const names = namesOf(record, you);

  function stepTo(index: number, trying: boolean = false): void {
    reviewPlaces.set(id, { index, trying });
  }

  function show(index: number, trying: boolean = false): void {
    stepTo(index, trying);
    // On a phone the board is above or below what was pressed.
    frame.current?.scrollIntoView({ block: 'nearest' });
  }

  function goTo(next: number): void {
    show(judgements[Math.max(0, Math.min(next, judgements.length - 1))].index);
  }

  // The odds arrive shot by shot and change none of this, which in a long game is slow to draw.
  const parts = useMemo(() => {
    const shared = { judgements, names, current: shot.index, show };
    const [first, second] = sides.map(({ seat, summary }) => (
      <VerdictCard record={record} summary={summary} name={names[seat]} own={seat === you} show={show} />
    ));
    const givenAway = <Graph of="givenAway" sides={sides} {...shared} />;
    const hits = <Graph of="hits" sides={sides} {...shared} />;
    const moves = <Moves seats={sides.map(({ seat }) => seat)} stepTo={stepTo} {...shared} />;
    return { first, second, givenAway, hits, moves };
  }, [shot.index, t()]);

  return (
    <>
      {parts.first}
      <Stage name={names[shot.by]} count={judgements.length} {...{ record, shot, place, trying, goTo, frame }} />
      <div class="findings">
        {parts.givenAway}
        {parts.hits}
        {parts.moves}
        {you !== null && <FleetCard verdicts={fleet} done={done} />}
        {parts.second}
        <p class="small glossary">{t().reviewTerms}</p>
      </div>
    </>
  );
}

function namesOf({ players }: GameRecord, you: StoredGame['you']): string[] {
  const kinds = players.map((player) => wordParticipant(t(), player));
  return kinds.map((kind, seat) => {
    if (seat === you) return t().you;
    if (kinds[0] !== kinds[1]) return kind;
    return you === null ? t().player(seat + 1) : t().opponent;
  });
}
