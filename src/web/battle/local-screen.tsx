import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { learnWhatIsDue } from '../admiral/learning.js';
import { MemoryNote } from '../admiral/memory-note.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { useSummons } from '../online/use-summons.js';
import { go } from '../route.js';
import { loadGame } from '../storage/games.js';
import { TwoPlayerScreen } from '../two-players/two-player-screen.js';
import { isTwoPlayerGame, openLocalMatch } from './local-match.js';
import { Match } from './match.js';
import { useStoredMatch } from './stored-match.js';

/** A game that is refereed in this browser. */
export function LocalScreen({ id }: { id: string }): VNode {
  // Decided once: after a rematch the first game may be deleted.
  const [twoPlayers] = useState(() => {
    const game = loadGame(id);
    return game && isTwoPlayerGame(game);
  });
  return twoPlayers ? <TwoPlayerScreen id={id} /> : <MachineScreen id={id} />;
}

/** A game against the machine. Its moves follow from the record, so any number of tabs can show it and agree. */
function MachineScreen({ id }: { id: string }): VNode {
  const match = useStoredMatch(id, openLocalMatch);
  useSummons(match?.seat);
  if (!match) return <MissingScreen />;
  const admirals = match.level === 'admiral' && {
    afterword: <MemoryNote rules={match.seat.view.rules} path={`admiral/${match.id}`} />,
    beforeRematch: learnWhatIsDue,
  };
  return <Match game={match} rival={t().machine} onReview={() => go(`review/${match.id}`)} {...admirals} />;
}
