import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { parseRecord } from '../../game/parse.js';
import { MAX_RECORD_SIZE } from '../../game/record.js';
import { refuse, type Result } from '../../game/result.js';
import { fetchRecord } from '../../play/online/finished-game.js';
import { isTemporary } from '../../play/online/server-api.js';
import { Replay } from '../../play/replay.js';
import { wordRefusal } from '../../words/game.js';
import type { AnyRefusal } from '../../words/wording.js';
import { pathOf } from '../battle/start.js';
import { FileButton, textOf } from '../controls/files.js';
import { MissingScreen } from '../controls/missing-screen.js';
import { t } from '../language.js';
import { client, wordServerError } from '../online/client.js';
import { games } from '../store.js';
import { Playback } from './playback.js';
import { keepInTab, keptInTab } from './tab-state.js';
import './replay.css';

type Opened = Result<Replay, AnyRefusal>;

/** `#/replay/online/ID`, `#/replay/ID` for one of the player's Games, or `#/replay` for a file. */
export function ReplayScreen({ parts: [id, onlineId] }: { parts: string[] }): VNode {
  if (!id) return <FromFile />;
  return id === 'online' && onlineId ? <FromServer id={onlineId} /> : <FromGames id={id} />;
}

/** `missing` is shown if there is no such game. */
function FromGames({ id, missing = <MissingScreen /> }: { id: string; missing?: VNode }): VNode | null {
  const [sought, setSought] = useState(false);
  useEffect(() => void games.load(id).then(() => setSought(true)), []);
  const game = games.get(id);
  const opened = useMemo(() => game && Replay.open(game.record, globalThis), [game?.record.ending]);
  if (!game || !opened) return sought ? missing : null;
  if (opened.ok) return <Playback replay={opened.value} />;
  return <MissingScreen reason={wordRefusal(t(), opened.refusal)} path={pathOf(game)} offer={t().backToGame} />;
}

function FromServer({ id }: { id: string }): VNode {
  const [{ opened, error }, setAnswer] = useState<{ opened?: Opened; error?: unknown }>({});
  function ask(): void {
    setAnswer({});
    fetchRecord(client.api, id).then(
      (record) => setAnswer({ opened: record.ok ? Replay.open(record.value, globalThis) : record }),
      (error: unknown) => setAnswer({ error }),
    );
  }
  useEffect(ask, []);

  if (opened?.ok) return <Playback replay={opened.value} />;
  if (opened) return <MissingScreen reason={wordRefusal(t(), opened.refusal)} path={`g/${id}`} offer={t().watch} />;
  const waiting = (
    <div class="lone">
      <h1 aria-live="polite">{error ? wordServerError(error) : t().connecting}</h1>
      {isTemporary(error) && <button onClick={ask}>{t().club.retry}</button>}
    </div>
  );
  if (!error) return waiting;
  // Whoever played or watched it still has it, after the server has let it go.
  return (
    <FromGames id={id} missing={isTemporary(error) ? waiting : <MissingScreen reason={wordServerError(error)} />} />
  );
}

function FromFile(): VNode {
  const [replay, setReplay] = useState(() => {
    const kept = openText(keptInTab().file ?? '');
    return kept.ok ? kept.value : undefined;
  });
  const [refusal, setRefusal] = useState<AnyRefusal>();

  /** A bad file leaves the game that is on the screen. */
  async function take(file: File): Promise<void> {
    // A folder that is dropped can't be read.
    const text = file.size > MAX_RECORD_SIZE ? undefined : await textOf(file).catch(() => '');
    const opened: Opened = text === undefined ? refuse({ code: 'record-too-large' }) : openText(text);
    setRefusal(opened.ok ? undefined : opened.refusal);
    if (!opened.ok) return;
    keepInTab({ file: text, position: 0 });
    setReplay(opened.value);
  }

  useEffect(() => {
    const listening = new AbortController();
    function onDrop(event: DragEvent): void {
      event.preventDefault();
      const file = event.dataTransfer?.files[0];
      if (file) void take(file);
    }
    addEventListener('dragover', (event) => event.preventDefault(), { signal: listening.signal });
    addEventListener('drop', onDrop, { signal: listening.signal });
    return () => listening.abort();
  }, []);

  const chooser = <FileButton label={t().house.openFile} onChoose={(file) => void take(file)} />;
  return (
    <>
      {refusal && (
        <p class="banner" role="alert">
          {t().importFailed(wordRefusal(t(), refusal))}
          <button onClick={() => setRefusal(undefined)}>{t().dismiss}</button>
        </p>
      )}
      {replay ? (
        <Playback key={replay} replay={replay}>
          {chooser}
        </Playback>
      ) : (
        <div class="lone drop-place">
          <h1>{t().replay.title}</h1>
          <p>{t().replay.drop}</p>
          {chooser}
        </div>
      )}
    </>
  );
}

function openText(text: string): Opened {
  const record = parseRecord(text);
  return record.ok ? Replay.open(record.value, globalThis) : record;
}
