import type { Access } from '../access.js';
import { diffLines, type Change } from '../git/diff.js';
import type { Commit, Signature } from '../git/formats.js';
import type { Repository } from '../model.js';
import { userJson } from './accounts.js';
import { timestamp, type Json } from './values.js';

/** As `/git/commits` shows it. */
export function gitCommitJson(repo: Repository, commit: Commit): Json {
  return {
    ...commitLinks(repo, '/git', commit.sha),
    ...commitDetails(repo, commit),
    parents: commit.parents.map((sha) => commitLinks(repo, '/git', sha)),
  };
}

/** As `/commits` shows it, with the accounts that its addresses belong to. */
export function commitJson({ world, repo }: Access, commit: Commit): Json {
  const accountOf = ({ email }: Signature): Json | null => {
    const login = /^(?:\d+\+)?(.+)@users\.noreply\.github\.com$/.exec(email)?.[1];
    const user = world.accounts.findUser(login ?? '');
    return user ? userJson(user) : null;
  };
  return {
    ...commitLinks(repo, '', commit.sha),
    commit: commitDetails(repo, commit),
    author: accountOf(commit.author),
    committer: accountOf(commit.committer),
    parents: commit.parents.map((sha) => commitLinks(repo, '', sha)),
  };
}

/** As a run and the `push` event show it. */
export function headCommitJson({ sha, tree, message, author, committer }: Commit): Json {
  return {
    id: sha,
    tree_id: tree,
    message,
    timestamp: timestamp(committer.time),
    author: { name: author.name, email: author.email },
    committer: { name: committer.name, email: committer.email },
  };
}

export function changeJson(repo: Repository, change: Change): Json {
  const { path, previousPath, before, after } = change;
  const lines = diffLines(repo.git, change).map(({ text }) => text);
  const additions = lines.filter((line) => line.startsWith('+')).length;
  const deletions = lines.filter((line) => line.startsWith('-')).length;
  const kept = previousPath === undefined ? 'modified' : 'renamed';
  return {
    sha: (after ?? before)?.sha,
    filename: path,
    previous_filename: previousPath,
    status: before ? (after ? kept : 'removed') : 'added',
    additions,
    deletions,
    changes: additions + deletions,
    patch: lines.join('\n') || undefined,
  };
}

function commitLinks(repo: Repository, api: '' | '/git', sha: string): Json {
  return {
    sha,
    url: `${repo.apiUrl}${api}/commits/${sha}`,
    html_url: `${repo.htmlUrl}/commit/${sha}`,
  };
}

function commitDetails(repo: Repository, commit: Commit): Json {
  return {
    message: commit.message,
    author: signatureJson(commit.author),
    committer: signatureJson(commit.committer),
    tree: { sha: commit.tree, url: `${repo.apiUrl}/git/trees/${commit.tree}` },
  };
}

function signatureJson({ name, email, time }: Signature): Json {
  return { name, email, date: timestamp(time) };
}
