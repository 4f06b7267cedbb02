import { z } from 'zod';
import { notFound, unprocessable } from '../../world/errors.js';
import { isAncestor } from '../../world/git/history.js';
import { commitJson } from '../../world/json/git.js';
import type { Json } from '../../world/json/values.js';
import type { Repository } from '../../world/model.js';
import { updateRef } from '../../world/refs.js';
import { repositoryRoutes, type RepoRequest } from '../http.js';
import { objectName } from './lookups.js';

const update = z.object({ sha: objectName, force: z.boolean().optional() });

export const refRoutes = repositoryRoutes('contents', {
  'GET /git/ref/:ref{.+}': (req) => refJson(req.repo, `refs/${req.param('ref')}`),
  'GET /git/matching-refs/:ref{.*}'({ repo, c }) {
    const prefix = `refs/${c.req.param('ref') ?? ''}`;
    return repo.git.refsUnder(prefix).map((rest) => refJson(repo, prefix + rest));
  },
  'POST /git/refs'(req) {
    const { ref, sha } = req.body(z.object({ ref: z.string(), sha: objectName }));
    if (req.repo.git.refs.has(ref)) unprocessable('Reference already exists');
    updateRef(req, ref, sha);
    return refJson(req.repo, ref);
  },
  'PATCH /git/refs/:ref{.+}'(req) {
    const { git } = req.repo;
    const { sha, force } = req.body(update);
    const ref = existingRef(req);
    if (!git.objects.has(sha)) unprocessable('Object does not exist');
    const [from, to] = [git.resolve(ref), git.resolve(sha)];
    if (!force && !(from && to && isAncestor(git, from, to))) {
      unprocessable('Update is not a fast forward');
    }
    updateRef(req, ref, sha);
    return refJson(req.repo, ref);
  },
  'DELETE /git/refs/:ref{.+}': (req) => updateRef(req, existingRef(req), undefined),
  'GET /branches'(req) {
    const { git, apiUrl } = req.repo;
    return req.page(git.refsUnder('refs/heads/')).map((name) => {
      const sha = git.resolve(`refs/heads/${name}`) ?? '';
      return { name, commit: { sha, url: `${apiUrl}/commits/${sha}` }, protected: false };
    });
  },
  'GET /branches/:branch{.+}'(req) {
    const name = req.param('branch');
    const sha = req.repo.git.refs.get(`refs/heads/${name}`);
    if (!sha) notFound(name.endsWith('/protection') ? 'Branch not protected' : 'Branch not found');
    return { name, commit: commitJson(req, req.repo.git.commit(sha)), protected: false };
  },
});

function existingRef(req: RepoRequest): string {
  const ref = `refs/${req.param('ref')}`;
  return req.repo.git.refs.has(ref) ? ref : unprocessable('Reference does not exist');
}

function refJson(repo: Repository, ref: string): Json {
  const sha = repo.git.refs.get(ref) ?? notFound();
  const type = repo.git.objects.read(sha)?.type ?? notFound();
  return {
    ref,
    url: repo.apiUrl + encodeURI(`/git/${ref}`),
    object: { type, sha, url: `${repo.apiUrl}/git/${type}s/${sha}` },
  };
}
