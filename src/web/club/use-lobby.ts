import { useEffect, useReducer, useRef, useState } from 'preact/hooks';
import { presetOf } from '../../game/rules.js';
import { LobbyLine } from '../../play/lobby-line.js';
import type { Challenge, ListedGame, LobbyView } from '../../protocol/club.js';
import { api, club } from '../online/server.js';
import { refill, type Slot } from './slots.js';

/** Only the first page comes live. The others are asked for this often, in milliseconds. */
const REFRESH = 5000;
/** How often rows that have gone are cleared away. */
const SWEEP = 1000;

interface Lobby {
  readonly heard: boolean;
  /** The connection has failed, and is not yet back. */
  readonly lost: boolean;
  readonly challenges: readonly Slot<Challenge>[];
  readonly games: readonly Slot<ListedGame>[];
  /** Adds a page, if there is one. */
  readonly more?: () => void;
}

export function useLobby(): Lobby {
  const [{ view, lost }, setLive] = useState<{ view?: LobbyView; lost: boolean }>({ lost: false });
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const line = new LobbyLine(api.server, WebSocket, () => {
      setLive({ view: line.view, lost: line.connection !== 'open' });
    });
    const timer = setInterval(redraw, SWEEP);
    return () => {
      line.close();
      clearInterval(timer);
    };
  }, []);
  const [wanted, setWanted] = useState(0);
  const further = useFurtherPages(view?.next, wanted);
  const pages = view ? [view, ...further] : [];
  return {
    heard: !!view,
    lost,
    challenges: useSlots(pages.flatMap((page) => page.challenges)),
    games: useSlots(pages.flatMap((page) => page.games)),
    more: pages.at(-1)?.next ? () => setWanted(further.length + 1) : undefined,
  };
}

function useFurtherPages(first: string | null | undefined, count: number): LobbyView[] {
  const [pages, setPages] = useState<LobbyView[]>([]);
  useEffect(() => {
    let current = true;
    async function fetchAll(): Promise<void> {
      const found: LobbyView[] = [];
      for (let after = first; after && found.length < count; after = found.at(-1)?.next) {
        found.push(await club.lobby(after));
      }
      if (current) setPages(found);
    }
    // After a failure the pages stay as they were, until the next try.
    const refresh = (): void => void fetchAll().catch(() => {});
    const timer = setInterval(refresh, REFRESH);
    refresh();
    return () => {
      current = false;
      clearInterval(timer);
    };
  }, [first, count]);
  return pages;
}

function useSlots<Item extends Challenge | ListedGame>(items: readonly Item[]): Slot<Item>[] {
  const slots = useRef<Slot<Item>[]>([]);
  slots.current = refill(slots.current, items, {
    now: Date.now(),
    inUse: ({ id }) => !!document.querySelector(`[data-game="${CSS.escape(id)}"]:is(:hover, :focus-within)`),
    // Custom rules are spelt out, over any number of lines.
    fits: (item, former) => !!presetOf(item.rules) && !!presetOf(former.rules),
  });
  return slots.current;
}
