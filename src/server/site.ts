import helmet from '@fastify/helmet';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';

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
    // An asset's name holds a hash of its content.
    setHeaders: (response, path) =>
      void response.setHeader('cache-control', path.endsWith('.html') ? 'no-cache' : 'max-age=31536000, immutable'),
  });
}
