import type { Command } from 'commander';
import { join } from 'node:path';
import { wholeNumber } from './flags.js';
import { print } from './output.js';

export function define(command: Command): void {
  command
    .description('serve the browser game')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <N>', 'the port; 0 takes any free one', wholeNumber(0, 65535), 8080)
    .addHelpText('after', '\nExample:\n  battleship serve --port 3000')
    .action(async ({ host, port }: { host: string; port: number }) => {
      const app = (await import('fastify')).fastify();
      await (await import('../server/site.js')).addSite(app, join(__dirname, '../web'));
      print([`Battleship is at ${await app.listen({ host, port })}/`]);
    });
}
