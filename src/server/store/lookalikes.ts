import { type Kysely, sql } from 'kysely';
import unhomoglyph from 'unhomoglyph';
import { nameKey } from '../../protocol/names.js';

/** Two variables a row, well within what either database takes in one statement. */
const BATCH = 500;

/** What the screens call the reader and a nameless player, in each language of the page. */
const RESERVED = new Set(
  [
    ['You', 'No name'],
    ['你', '无名'],
    ['Вы', 'Без имени'],
    ['Tú', 'Sin nombre'],
    ['Du', 'Ohne Namen'],
    ['Vous', 'Sans nom'],
    ['Você', 'Sem nome'],
    ['あなた', '名前なし'],
  ]
    .flat()
    .flatMap((name) => [name, name.toLowerCase(), name.toUpperCase()])
    .map(lookOf),
);

/** The same for names that can pass for each other. It is stored, so newer data needs a migration. */
export function lookOf(name: string): string {
  // Before the case is folded, while I still passes for l, and again for what the folding brings out.
  return skeletonOf(nameKey(skeletonOf(name)));
}

export function isReserved(name: string): boolean {
  return RESERVED.has(lookOf(name));
}

/** For the migration: gives each stored name its look. */
export async function fillLooks<Tables>(database: Kysely<Tables>): Promise<void> {
  const { rows } = await sql<{ id: string; name: string }>`select id, name from players`.execute(database);
  for (let start = 0; start < rows.length; start += BATCH) {
    const looks = rows.slice(start, start + BATCH).map(({ id, name }) => sql`(${id}, ${lookOf(name)})`);
    await sql`update players set look = looks.column2 from (values ${sql.join(looks)}) as looks
      where players.id = looks.column1`.execute(database);
  }
}

/** As UTS 39 defines it, with the confusables of Unicode 13. */
function skeletonOf(text: string): string {
  return unhomoglyph(text.normalize('NFD')).normalize('NFD');
}
