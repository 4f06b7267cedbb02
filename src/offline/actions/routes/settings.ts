import { z } from 'zod';
import { repositoryRoutes, type RepoRequest, type Routes } from '../../server/http.js';
import { sameName } from '../../text.js';
import { ApiError, notFound, unprocessable } from '../../world/errors.js';
import { timestamp, type Json } from '../../world/json/values.js';
import type { Repository } from '../../world/model.js';

const KEY_ID = '3380204578043523366';

const sealed = z.object({ encrypted_value: z.string(), key_id: z.string() });

const workflowPermissions = z.object({ can_approve_pull_request_reviews: z.boolean().optional() });

type Kind = 'secrets' | 'variables';

type Sodium = (typeof import('libsodium-wrappers'))['default'];

/** Writing secrets. Each repository has its own key, and a value sealed with another is refused. */
const secretRoutes = repositoryRoutes('secrets', {
  async 'GET /actions/secrets/public-key'({ repo }) {
    const { publicKey } = keysOf(await loadSodium(), repo);
    return { key_id: KEY_ID, key: Buffer.from(publicKey).toString('base64') };
  },
  async 'PUT /actions/secrets/:name'(req) {
    const { world, repo } = req;
    const name = req.param('name').toUpperCase();
    const { encrypted_value: box, key_id: keyId } = req.body(sealed);
    if (!/^(?!GITHUB_)[A-Z_]\w*$/.test(name)) unprocessable('Secret name is invalid');
    const value = keyId === KEY_ID ? open(await loadSodium(), box, repo) : undefined;
    const existed = repo.secrets.has(name);
    repo.secrets.set(name, value ?? unprocessable('The secret was not sealed with this key'));
    repo.secretTimes.set(name, world.clock.now());
    return existed ? undefined : req.json({}, 201);
  },
  'DELETE /actions/secrets/:name'(req) {
    if (!req.repo.secrets.delete(req.param('name').toUpperCase())) notFound();
  },
});

/** The secret routes come first, so that `public-key` is not taken for a secret's name. */
export const settingRoutes = [
  secretRoutes,
  readingRoutes('secrets'),
  readingRoutes('variables'),
  repositoryRoutes('administration', {
    'GET /actions/permissions': ({ repo }) => ({
      enabled: repo.hasActions,
      allowed_actions: 'all',
      sha_pinning_required: false,
    }),
    'PUT /actions/permissions'(req) {
      req.repo.hasActions = req.body(z.object({ enabled: z.boolean() })).enabled;
    },
    'GET /actions/permissions/workflow': ({ repo }) => ({
      default_workflow_permissions: 'write',
      can_approve_pull_request_reviews: repo.actionsMayCreatePullRequests,
    }),
    'PUT /actions/permissions/workflow'(req) {
      const { world, repo } = req;
      const allowed = req.body(workflowPermissions).can_approve_pull_request_reviews;
      if (allowed && world.faults.has('org-forbids-pull-requests')) {
        throw new ApiError(409, 'The organization does not allow this setting');
      }
      repo.actionsMayCreatePullRequests = allowed ?? repo.actionsMayCreatePullRequests;
    },
  }),
];

function keysOf(sodium: Sodium, repo: Repository): NonNullable<Repository['secretKeys']> {
  return (repo.secretKeys ??= sodium.crypto_box_keypair());
}

async function loadSodium(): Promise<Sodium> {
  const { default: sodium } = await import('libsodium-wrappers');
  await sodium.ready;
  return sodium;
}

function open(sodium: Sodium, box: string, repo: Repository): string | undefined {
  const { publicKey, privateKey } = keysOf(sodium, repo);
  try {
    return sodium.crypto_box_seal_open(Buffer.from(box, 'base64'), publicKey, privateKey, 'text');
  } catch {
    return undefined;
  }
}

function readingRoutes(kind: Kind): Routes {
  const authorize = (req: RepoRequest): void => {
    req.authorize(kind);
    if (kind !== 'secrets' || !req.world.faults.has('secrets-unlisted')) return;
    throw new ApiError(403, 'Resource not accessible by personal access token', {
      headers: { 'x-accepted-github-permissions': 'secrets=read' },
    });
  };
  const list = (req: RepoRequest, values: ReadonlyMap<string, string>): object => {
    const entries = [...values].sort(([a], [b]) => a.localeCompare(b));
    return req.countedPage(kind, entries, (entry) => settingJson(req.repo, kind, entry));
  };
  return repositoryRoutes(authorize, {
    [`GET /actions/${kind}`]: (req) => list(req, req.repo[kind]),
    [`GET /actions/organization-${kind}`]: (req) => list(req, req.repo.owner[kind]),
    [`GET /actions/${kind}/:name`](req) {
      const entry = [...req.repo[kind]].find(([name]) => sameName(name, req.param('name')));
      return settingJson(req.repo, kind, entry ?? notFound());
    },
  });
}

function settingJson(repo: Repository, kind: Kind, [name, value]: [string, string]): Json {
  const time = timestamp(
    (kind === 'secrets' ? repo.secretTimes.get(name) : undefined) ?? repo.createdAt,
  );
  return {
    name: name.toUpperCase(),
    ...(kind === 'variables' && { value }),
    created_at: time,
    updated_at: time,
  };
}
