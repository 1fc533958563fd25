import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { diagramNames, FOLDER, stampOf } from './diagrams.js';

/** The closing chunk of every PNG is this long. */
const END = 12;

function withText(png: Buffer, text: string): Buffer {
  const chunk = Buffer.from(`....tEXt${text}....`, 'latin1');
  chunk.writeUInt32BE(text.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return Buffer.concat([png.subarray(0, -END), chunk, png.subarray(-END)]);
}

const sources = diagramNames().map((name) => `${FOLDER}/${name}.puml`);
const drawn = spawnSync('plantuml', ['-nometadata', '-charset', 'UTF-8', ...sources], { stdio: 'inherit' });
if (drawn.error) console.error('PlantUML is not on the PATH. Install it and Graphviz; conda-forge’s build draws best.');
if (drawn.status !== 0) process.exit(1);
for (const name of diagramNames()) {
  const picture = `${FOLDER}/${name}.png`;
  writeFileSync(picture, withText(readFileSync(picture), stampOf(name)));
}
