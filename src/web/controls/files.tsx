import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { VNode } from 'preact';

/** A button that asks for a JSON file. The same file may be chosen twice. */
export function FileButton({ label, onChoose }: { label: string; onChoose: (file: File) => void }): VNode {
  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    input.value = '';
    if (file) onChoose(file);
  }

  return (
    <label class="button">
      {label}
      <input
        class="unseen"
        type="file"
        accept=".json,application/json"
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </label>
  );
}

/** An editor may have saved the file as UTF-16, or padded it. */
export async function textOf(file: File): Promise<string> {
  return legacyHookDecode(new Uint8Array(await file.arrayBuffer()), 'utf-8').replaceAll('\0', '');
}

export function downloadText(name: string, json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
