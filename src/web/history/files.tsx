import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChosenFile, FileRefusal, History, Imported } from '../../play/history.js';
import { makeArchive } from '../../storage/archive.js';
import { exportedRecord } from '../../storage/games.js';
import { wordRefusal } from '../../words/game.js';
import { pathOf } from '../battle/start.js';
import { downloadText, FileButton, textOf } from '../controls/files.js';
import { t } from '../language.js';
import { go } from '../route.js';
import { games, store } from '../store.js';

/** Import and Export everything, with what came of them. */
export function Files({ history }: { history: History }): VNode {
  const [news, setNews] = useState<Imported | 'working' | 'not-exported'>();

  async function follow(importing: Promise<Imported>): Promise<void> {
    setNews('working');
    const imported = await importing.catch((): Imported => ({ ok: false, refusal: { code: 'not-stored' } }));
    setNews(imported);
    const isStillHere = location.hash.startsWith('#/games');
    if (imported.ok && typeof imported.value === 'object' && isStillHere) go(pathOf(imported.value));
  }

  async function exportAll(): Promise<void> {
    setNews('working');
    const archive = await makeArchive(store).catch(() => undefined);
    if (archive) download('battleship-everything.json', archive);
    setNews(archive ? undefined : 'not-exported');
  }

  const failed = news === 'not-exported' || (typeof news === 'object' && !news.ok);
  return (
    <>
      <p class={failed ? 'complaint' : ''} aria-live="polite">
        {news && wordNews(news)}
      </p>
      <div class="buttons">
        <FileButton label={t().import} onChoose={(file) => void follow(history.import(decoding(file)))} />
        <button onClick={() => news !== 'working' && void exportAll()}>{t().exportAll}</button>
        <a class="button" href="#/replay">
          {t().replay.file}
        </a>
      </div>
      {history.unclaimed.value && (
        <dialog ref={showModal} aria-label={t().whoseGame} onClose={() => (history.unclaimed.value = undefined)}>
          <p>{t().whoseGame}</p>
          <div class="buttons">
            <button onClick={() => void follow(history.claim(false))}>{t().someoneElses}</button>
            <button onClick={() => void follow(history.claim(true))}>{t().mine}</button>
          </div>
        </dialog>
      )}
    </>
  );
}

export async function downloadGame(id: string): Promise<void> {
  const game = await games.load(id);
  // One game is for passing on, and what the admiral remembered tells of all the others.
  if (game) download(`battleship-${id}.json`, { ...exportedRecord(game), remembered: undefined });
}

function showModal(dialog: HTMLDialogElement | null): void {
  // Preact hands over an element before it is in the document.
  queueMicrotask(() => dialog?.showModal());
}

function wordNews(news: Imported | 'working' | 'not-exported'): string | false {
  if (news === 'working') return t().oneMoment;
  if (news === 'not-exported') return t().storage.failed;
  return news.ok ? news.value === 'archive' && t().importedAll : t().importFailed(wordFileRefusal(news.refusal));
}

function wordFileRefusal(refusal: FileRefusal): string {
  if (refusal.code === 'not-stored') return t().storage.notImported;
  return refusal.code === 'archive-too-large' ? t().archiveTooLarge(refusal.mebibytes) : wordRefusal(t(), refusal);
}

function decoding(file: File): ChosenFile {
  return { size: file.size, lastModified: file.lastModified, text: () => textOf(file) };
}

function download(name: string, content: object): void {
  downloadText(name, `${JSON.stringify(content)}\n`);
}
