import { Hono } from 'hono';
import { z } from 'zod';
import type { ApiEnv, Routes } from '../../server/http.js';
import { timestamp, type Json } from '../../world/json/values.js';
import { addArtifact, archiveOf, isValidArtifactName } from '../artifacts.js';
import type { Artifact, RepoActions } from '../model.js';
import type { Scheduler } from '../scheduler.js';
import type { Storage, Upload } from './storage.js';

const SERVICE = '/twirp/github.actions.results.api.v1.ArtifactService';

const STATUSES = {
  malformed: 400,
  invalid_argument: 400,
  unauthenticated: 401,
  permission_denied: 403,
  bad_route: 404,
  not_found: 404,
  already_exists: 409,
} as const;

/** The client reads its run and job from the scope. Nobody checks the signature. */
export const RUNTIME_TOKEN = [{ alg: 'HS256', typ: 'JWT' }, { scp: 'Actions.Results:1:2' }, '']
  .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
  .join('.');

const backendIds = z.object({
  workflow_run_backend_id: z.string(),
  workflow_job_run_backend_id: z.string(),
});

const requestSchema = backendIds.extend({
  name: z.string().default(''),
  expires_at: z.iso.datetime().optional(),
  mime_type: z.string().optional(),
  name_filter: z.string().optional(),
  id_filter: z.string().optional(),
});

type Request = z.infer<typeof requestSchema>;

class TwirpError extends Error {
  constructor(
    readonly code: keyof typeof STATUSES,
    message: string,
  ) {
    super(message);
  }
}

/**
 * The service behind @actions/artifact, for runners outside this server. It uploads to the sandbox,
 * and to one of its runs if the token's scope has that run's id.
 */
export function artifactService(scheduler: Scheduler, storage: Storage): Routes {
  const uploads = new Map<string, { request: Request; upload: Upload }>();
  const keyOf = (request: Request): string => `${request.workflow_run_backend_id}/${request.name}`;

  const methods: Record<string, (actions: RepoActions, request: Request) => Json> = {
    CreateArtifact(actions, request) {
      if (!isValidArtifactName(request.name)) fail('invalid_argument', 'the name is not valid');
      if (find(actions, request)) {
        fail('already_exists', 'an artifact with this name already exists on the workflow run');
      }
      const upload = storage.beginUpload();
      uploads.set(keyOf(request), { request, upload });
      return { ok: true, signed_upload_url: upload.url };
    },
    FinalizeArtifact(actions, finalizing) {
      const { request, upload } = uploads.get(keyOf(finalizing)) ?? {};
      if (!request || !upload?.bytes) fail('not_found', 'upload not found');
      uploads.delete(keyOf(request));
      const archive = archiveOf(upload.bytes, request.mime_type);
      const artifact = addArtifact(actions, {
        name: request.name,
        run: actions.runs.find(({ id }) => String(id) === request.workflow_run_backend_id),
        backendIds: backendIds.parse(request),
        archive: () => archive,
      });
      if (request.expires_at) artifact.expiresAt = Date.parse(request.expires_at);
      return { ok: true, artifact_id: String(artifact.id) };
    },
    ListArtifacts: (actions, request) => ({
      artifacts: uploadedIn(actions, request)
        .filter(({ name }) => (request.name_filter ?? name) === name)
        .filter(({ id }) => Number(request.id_filter ?? id) === id)
        .map(entryJson),
    }),
    GetSignedArtifactURL(actions, request) {
      const artifact = find(actions, request) ?? fail('not_found', 'artifact not found');
      return { signed_url: storage.artifactUrl(artifact) };
    },
    DeleteArtifact(actions, request) {
      const artifact = find(actions, request) ?? fail('not_found', 'artifact not found');
      actions.artifacts.splice(actions.artifacts.indexOf(artifact), 1);
      return { ok: true, artifact_id: String(artifact.id) };
    },
  };

  return new Hono<ApiEnv>().post(`${SERVICE}/:method{[A-Z][A-Za-z]+}`, async (c) => {
    try {
      const method = methods[c.req.param('method')] ?? fail('bad_route', 'no such method');
      const scopes = scopesOf(c.req.header('authorization') ?? '');
      const body: unknown = await c.req.json().catch(() => undefined);
      const request = requestSchema.safeParse(body).data ?? fail('malformed', 'bad request body');
      const scope = `Actions.Results:${request.workflow_run_backend_id}:`;
      if (!scopes.some((each) => each.startsWith(scope))) fail('permission_denied', 'wrong run');
      const sandbox = c.var.world.repositories[0] ?? fail('not_found', 'no repository');
      return c.json(method(scheduler.actionsOf(sandbox), request));
    } catch (error) {
      if (!(error instanceof TwirpError)) throw error;
      return c.json({ code: error.code, msg: error.message }, STATUSES[error.code]);
    }
  });
}

function uploadedIn({ artifacts }: RepoActions, request: Request): Artifact[] {
  const run = request.workflow_run_backend_id;
  return artifacts.filter(({ backendIds }) => backendIds?.workflow_run_backend_id === run);
}

function find(actions: RepoActions, request: Request): Artifact | undefined {
  return uploadedIn(actions, request).find(({ name }) => name === request.name);
}

function entryJson(artifact: Artifact): Json {
  const { id, name, createdAt, backendIds } = artifact;
  const { bytes, digest } = artifact.archive();
  const [size, created_at] = [String(bytes.length), timestamp(createdAt)];
  return { ...backendIds, database_id: String(id), name, size, created_at, digest };
}

function scopesOf(authorization: string): string[] {
  try {
    const claims = Buffer.from(authorization.split('.')[1] ?? '', 'base64url').toString();
    return z.object({ scp: z.string() }).parse(JSON.parse(claims)).scp.split(' ');
  } catch {
    return fail('unauthenticated', 'the token is not a runtime token');
  }
}

function fail(code: keyof typeof STATUSES, message: string): never {
  throw new TwirpError(code, message);
}
