import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { openLocalMatch } from '../local-match.js';
import { t } from '../messages.js';
import { Match } from '../parts/match.js';
import { go } from '../route.js';
import { MissingScreen } from './missing-screen.js';

export function LocalScreen({ id }: { id: string }): VNode {
  const match = useMemo(() => openLocalMatch(id), [id]);
  useEffect(() => () => match?.seat.close(), [match]);
  if (!match) return <MissingScreen />;
  return <Match seat={match.seat} rival={t.machine} hints onReview={() => go(`review/${match.id}`)} />;
}
