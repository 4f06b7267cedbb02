import { gunzipSync } from 'node:zlib';
import { Hono } from 'hono';
import type { Environment } from '../../../util/exec.js';
import { canSee, isAllowed, type Access } from '../../world/access.js';
import { ApiError, notFound } from '../../world/errors.js';
import type { Repository } from '../../world/model.js';
import { runGit } from '../../world/git/program.js';
import { updateRef } from '../../world/refs.js';
import type { Level } from '../../world/tokens.js';
import { updateWikiRef, wikiOf } from '../../world/wikis.js';
import { param, type ApiContext, type ApiEnv, type Routes } from '../http.js';
import { authenticate } from '../middleware.js';
import { reply } from '../replies.js';
import { CAPABILITIES, listRefs } from './list-refs.js';
import { FLUSH, packet } from './packets.js';
import { advertiseForPush, receivePack } from './receive-pack.js';

const FETCH = 'git-upload-pack';
const PUSH = 'git-receive-pack';

export interface GitOptions {
  env: Environment;
  /** The reply to the push waits for this. */
  afterDefaultBranchPush(repo: Repository): Promise<void>;
}

/** Git's smart HTTP protocol. */
export function gitRoutes(options: GitOptions): Routes {
  async function uploadPack(c: ApiContext, access: Access, input?: Buffer): Promise<Buffer> {
    access.repo.git.saveRefs();
    const { output, failure } = await runGit(access.repo.git, {
      clock: access.world.clock,
      env: options.env,
      args: ['upload-pack', '--stateless-rpc', ...(input ? [] : ['--advertise-refs']), '.'],
      variables: { GIT_PROTOCOL: c.req.header('git-protocol') ?? '' },
      input,
    });
    if (failure && output.length === 0) throw new ApiError(400, failure);
    return output;
  }

  return new Hono<ApiEnv>()
    .get('/:owner/:repo/info/refs', async (c) => {
      const service = c.req.query('service');
      if (service !== FETCH && service !== PUSH) {
        throw new ApiError(403, 'Please upgrade your git client.');
      }
      const access = gitAccess(c, service === PUSH ? 'write' : 'read');
      const advertise = (data: Buffer): Response =>
        gitReply(
          c,
          `${service}-advertisement`,
          Buffer.concat([packet(`# service=${service}\n`), FLUSH, data]),
        );
      if (service === PUSH) return advertise(advertiseForPush(access.repo.git));
      return advertise(isVersion2(c) ? CAPABILITIES : await uploadPack(c, access));
    })
    .post(`/:owner/:repo/${FETCH}`, async (c) => {
      const access = gitAccess(c, 'read');
      const request = await bytesOf(c);
      const refs = isVersion2(c) ? listRefs(access.repo, request) : undefined;
      return gitReply(c, `${FETCH}-result`, refs ?? (await uploadPack(c, access, request)));
    })
    .post(`/:owner/:repo/${PUSH}`, async (c) => {
      const access = gitAccess(c, 'write');
      const { repo } = access;
      const request = await bytesOf(c);
      const before = repo.git.resolve('HEAD');
      const { wikiOwner } = access;
      const report = await receivePack(access, request, options.env, (ref, sha) =>
        wikiOwner
          ? updateWikiRef({ ...access, repo: wikiOwner }, ref, sha)
          : updateRef(access, ref, sha),
      );
      if (!wikiOwner && repo.git.resolve('HEAD') !== before) {
        await options.afterDefaultBranchPush(repo);
      }
      return gitReply(c, `${PUSH}-result`, report);
    })
    .onError((error, c) => {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 401) c.header('www-authenticate', 'Basic realm="GitHub"');
      // Git shows the user only a plain text.
      return c.text(`${error.message}\n`, error.status);
    });
}

function isVersion2(c: ApiContext): boolean {
  return c.req.header('git-protocol') === 'version=2';
}

/** For a wiki, `repo` is the wiki and `wikiOwner` is its repository. */
function gitAccess(c: ApiContext, level: Level): Access & { wikiOwner?: Repository } {
  const { world } = c.var;
  const [, name = '', wiki] = /^(.*?)(\.wiki)?(\.git)?$/s.exec(param(c, 'repo')) ?? [];
  const repo = world.findRepository(`${param(c, 'owner')}/${name}`);
  const credential = authenticate(c);
  if (!credential && (level === 'write' || repo?.isPrivate !== false)) {
    throw new ApiError(401, 'Authentication required.');
  }
  const by = credential ?? world.tokens.anonymous;
  if (!repo) notFound('Repository not found.');
  if (isAllowed({ world, repo, by }, 'contents', level)) {
    if (!wiki) return { world, repo, by };
    if (level === 'write') repo.writes++;
    return { world, repo: wikiOf(world, repo), by, wikiOwner: repo };
  }
  if (level === 'write') repo.writes++;
  if (!canSee(repo, by)) notFound('Repository not found.');
  throw new ApiError(403, `Permission to ${repo.fullName}.git denied to ${by.user.login}.`);
}

async function bytesOf(c: ApiContext): Promise<Buffer> {
  const bytes = Buffer.from(await c.req.arrayBuffer());
  return c.req.header('content-encoding') === 'gzip' ? gunzipSync(bytes) : bytes;
}

function gitReply(c: ApiContext, type: string, data: Buffer): Response {
  return reply(c, data, {
    'content-type': `application/x-${type}`,
    'cache-control': 'no-cache',
  });
}
