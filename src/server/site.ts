import helmet from '@fastify/helmet';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { basename, dirname } from 'node:path';

/** Serves the built page, with headers that keep it to its own host. */
export async function addSite(app: FastifyInstance, root: string): Promise<void> {
  await app.register(helmet, {
    // Helmet's defaults assume HTTPS, and would break play over plain HTTP on a home network.
    contentSecurityPolicy: {
      useDefaults: false,
      directives: { defaultSrc: ["'self'"], baseUri: ["'none'"], frameAncestors: ["'none'"], objectSrc: ["'none'"] },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await app.register(files, {
    root,
    cacheControl: false,
    // The build leaves a .br and a .gz beside each file.
    preCompressed: true,
    setHeaders(response, path) {
      // An asset's name holds a hash of its content.
      const hashed = basename(dirname(path)) === 'assets';
      response.setHeader('cache-control', hashed ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('vary', 'accept-encoding');
    },
  });
}
