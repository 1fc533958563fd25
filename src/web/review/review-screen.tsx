import { proxy } from 'comlink';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameRecord } from '../../game/record.js';
import { isOver } from '../../game/score.js';
import { Walkthrough } from '../../play/review/walkthrough.js';
import type { Side } from '../../play/review/work.js';
import { storedRivalIn } from '../../play/stored-match.js';
import { countJudged, type Judgement } from '../../review/judgement.js';
import type { StoredGame } from '../../storage/games.js';
import { wordParticipant } from '../../words/game.js';
import { coaching, startWorker } from '../background.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { downloadGame } from '../history/files.js';
import { t } from '../language.js';
import { games, store } from '../store.js';
import { FleetCard, VerdictCard } from './cards.js';
import { Graph } from './graphs.js';
import { Moves } from './moves.js';
import { Stage } from './stage.js';
import './review.css';

/** `children` go beside the heading. */
export function ReviewScreen({ id, children }: { id: string; children?: ComponentChildren }): VNode | null {
  const [soughtId, setSoughtId] = useState<string>();
  useEffect(() => void games.load(id).then(() => setSoughtId(id)), [id]);
  const game = games.get(id);
  if (!game) return soughtId === id ? <MissingScreen /> : null;
  // Luck is judged by the hidden fleets, and the other player may be looking.
  if (!isOver(game.record) && storedRivalIn(game) === 'person')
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
  const walk = useMemo(() => new Walkthrough(game, store, coaching), []);
  useEffect(() => {
    // A worker of its own, so that leaving the review stops the work.
    const { remote, stop } = startWorker();
    void remote.review(game.record, game.you, proxy(walk.hear.bind(walk)));
    return stop;
  }, []);
  const { judgements, sides } = walk.progress;
  return (
    <div class="review">
      <div class="status">
        <h1>{t().review}</h1>
        <p>{noteOn(walk)}</p>
        {children}
        {isOver(game.record) && (
          <a class="button" href={`#/replay/${game.id}`}>
            {t().replay.title}
          </a>
        )}
        <button onClick={() => void downloadGame(game.id)}>{t().export}</button>
      </div>
      {judgements && sides && <Report walk={walk} judgements={judgements} sides={sides} />}
    </div>
  );
}

function noteOn({ phase, progress, count }: Walkthrough): string {
  if (phase === 'judging') return t().reviewing(progress.judged, count);
  if (phase === 'summing-up') return t().summingUp;
  if (phase === 'counting') return t().countingOdds(progress.exact.length, count);
  return phase === 'estimated' ? t().estimates : '';
}

interface ReportProps {
  readonly walk: Walkthrough;
  readonly judgements: readonly Judgement[];
  readonly sides: readonly Side[];
}

function Report({ walk, judgements, sides }: ReportProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const { game, shot, progress } = walk;
  const { record, you } = game;
  const names = namesOf(record, you);
  // On a phone the board is above or below what was pressed.
  const bringBoardIntoView = (): void => frame.current?.scrollIntoView({ block: 'nearest' });

  function show(index: number, trying?: boolean): void {
    walk.show(index, trying);
    bringBoardIntoView();
  }

  function goTo(place: number): void {
    walk.goTo(place);
    bringBoardIntoView();
  }

  // The odds arrive shot by shot and change none of this, which in a long game is slow to draw.
  const parts = useMemo(() => {
    const shared = { judgements, names, current: shot.index, show };
    const [first, second] = sides.map(({ seat, summary }) => (
      <VerdictCard record={record} summary={summary} name={names[seat]} own={seat === you} show={show} />
    ));
    const givenAway = <Graph of="givenAway" sides={sides} {...shared} />;
    const hits = <Graph of="hits" sides={sides} {...shared} />;
    const moves = <Moves seats={sides.map(({ seat }) => seat)} stepTo={(index) => walk.show(index)} {...shared} />;
    return { first, second, givenAway, hits, moves };
  }, [shot.index, t()]);

  return (
    <>
      {parts.first}
      <Stage name={names[shot.by]} walk={walk} goTo={goTo} frame={frame} />
      <div class="findings">
        {parts.givenAway}
        {parts.hits}
        {parts.moves}
        {you !== null && <FleetCard verdicts={progress.fleet} done={progress.done} />}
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
