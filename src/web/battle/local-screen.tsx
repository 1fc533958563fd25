import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { MachineGame } from '../../play/machine-game.js';
import type { OpenMatch } from '../../play/stored-match.js';
import { TwoPlayerGame } from '../../play/two-player-game.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { MemoryNote, TwoPlayerScreen } from '../later-screens.js';
import { useSummons } from '../online/attention.js';
import { go, rename } from '../route.js';
import { store } from '../store.js';
import { Match } from './match.js';
import { matches } from './start.js';

/** A game that is refereed in this browser. */
export function LocalScreen({ id }: { id: string }): VNode | null {
  const [match, setMatch] = useState<OpenMatch>();
  useLayoutEffect(() => {
    const opening = matches.open(id);
    void opening.then(setMatch);
    return () => void opening.then((opened) => opened.close());
  }, []);
  const game = match?.game.value;
  const presentId = game?.id;
  useLayoutEffect(() => {
    if (presentId && presentId !== id) rename(`play/${presentId}`);
  }, [presentId]);

  if (!match) return null;
  if (!game) return <MissingScreen />;
  return game instanceof TwoPlayerGame ? <TwoPlayerScreen game={game} /> : <MachineScreen game={game} />;
}

function MachineScreen({ game }: { game: MachineGame }): VNode {
  const { id, view, admiral, memoryTrouble } = game;
  useSummons(game);
  useEffect(() => {
    if (memoryTrouble) store.unreadable.value = { kind: 'game', id, code: memoryTrouble };
  }, [memoryTrouble]);
  return (
    <Match
      game={{ id, seat: game }}
      rival={t().machine}
      onReview={() => go(`review/${id}`)}
      afterword={admiral && <MemoryNote rules={view.rules} path={`admiral/${id}`} />}
    />
  );
}
