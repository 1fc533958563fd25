import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { go } from '../route.js';
import { watchGames } from '../storage/games.js';
import { openLocalMatch } from './local-match.js';
import { Match } from './match.js';

export function LocalScreen({ id }: { id: string }): VNode {
  const [match, setMatch] = useState(() => openLocalMatch(id));
  const [overtaken, setOvertaken] = useState(false);
  useEffect(() => {
    if (!match) return;
    // Only one tab may referee a game, or each would store its own moves over the other's.
    const stop = watchGames((changed) => {
      if (changed !== match.id) return;
      match.seat.close();
      setOvertaken(true);
    });
    return () => {
      stop();
      match.seat.close();
    };
  }, [match]);

  if (!match) return <MissingScreen />;
  if (!overtaken) return <Match seat={match.seat} rival={t().machine} onReview={() => go(`review/${match.id}`)} />;
  return (
    <div class="lone">
      <h1>{t().overtaken}</h1>
      <button
        class="primary"
        onClick={() => {
          setMatch(openLocalMatch(match.id));
          setOvertaken(false);
        }}
      >
        {t().goOnHere}
      </button>
    </div>
  );
}
