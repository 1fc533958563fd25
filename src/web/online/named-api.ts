import { ServerApi, type ServerError } from '../../play/server-api.js';
import { lapseName, ownName } from '../storage/name.js';

/** Speaks in the player's name. Once the server refuses its secret, seats are taken without one. */
export class NamedApi extends ServerApi {
  override secret = (): string | undefined => ownName()?.secret;

  override async call<Answer>(path: string, request: Parameters<ServerApi['call']>[1] = {}): Promise<Answer> {
    try {
      return await super.call(path, request);
    } catch (error) {
      if ((error as ServerError).code !== 'wrong-secret') throw error;
      lapseName(request.token);
      const takesSeat = request.body && !path.startsWith('api/me');
      if (!takesSeat) throw error;
      return super.call(path, { body: request.body });
    }
  }
}
