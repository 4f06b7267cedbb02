import type { RepoRequest } from '../../server/http.js';
import { ApiError } from '../../world/errors.js';
import { timestamp } from '../../world/json/values.js';
import { artifactJson } from '../json.js';
import type { Artifact } from '../model.js';
import { originOf, runAt, type ActionsTable } from './lookup.js';
import type { Storage } from './storage.js';

/** Artifacts and caches. */
export function artifactRoutes(storage: Storage): ActionsTable {
  return {
    'GET /actions/artifacts': (req, { artifacts }) => list(req, artifacts),
    'GET /actions/runs/:id/artifacts'(req, actions) {
      const run = runAt(req, actions);
      const own = actions.artifacts.filter((artifact) => artifact.run === run);
      return list(req, own);
    },
    'GET /actions/artifacts/:id': (req, { artifacts }) =>
      artifactJson(req, req.byId(artifacts), originOf(req)),
    'GET /actions/artifacts/:id/zip'(req, { artifacts, world }) {
      const artifact = req.byId(artifacts);
      if (artifact.expiresAt <= world.clock.now()) throw new ApiError(410, 'Artifact has expired');
      return req.c.redirect(storage.artifactUrl(artifact));
    },
    'DELETE /actions/artifacts/:id': (req, { artifacts }) => remove(req, artifacts),
    'GET /actions/caches'(req, { caches }) {
      const found = caches.filter(({ key }) => key.startsWith(req.query.key ?? ''));
      return req.countedPage('actions_caches', found.reverse(), ({ createdAt, ...cache }) => ({
        ...cache,
        created_at: timestamp(createdAt),
        last_accessed_at: timestamp(createdAt),
        size_in_bytes: 0,
      }));
    },
    'DELETE /actions/caches/:id': (req, { caches }) => remove(req, caches),
  };
}

function list(req: RepoRequest, artifacts: readonly Artifact[]): object {
  const { name, direction } = req.query;
  const named = artifacts.filter((artifact) => !name || artifact.name === name);
  if (direction !== 'asc') named.reverse();
  return req.countedPage('artifacts', named, (one) => artifactJson(req, one, originOf(req)));
}

function remove(req: RepoRequest, from: { id: number }[]): void {
  from.splice(from.indexOf(req.byId(from)), 1);
}
