import { unescape } from 'node:querystring';
import type { GitHub } from '../../github/client.js';
import { getFile } from '../../github/files.js';
import { at } from '../../github/repository-name.js';
import { ifFound } from '../../github/status.js';
import { UNKNOWN } from '../../model/workflow.js';
import { textsOf, unique } from '../../util/values.js';
import type { OutputContext } from '../evidence/context.js';
import type { Request } from '../gh-aw/request.js';
import { compareFiles, describeFiles, filesOf, type ChangedFile } from './diff.js';
import { type Expectation, type Finding, onTarget, proofOn } from './expectation.js';

const COMPARISON = /\/compare\/(\S+?)\.{3}(\S+?)\?expand=1/;

interface Diff {
  repository: string;
  from: string | undefined;
  to: string | undefined;
  files: ChangedFile[];
}

export function expectFiles(expected: ChangedFile[]): Expectation {
  return {
    description: `It changes ${expected.map(({ filename }) => filename).join(', ')} as the patch says`,
    expected: describeFiles(expected),
    verify: onTarget(async ({ now }, context) => {
      const { github } = context;
      const resolved = expected.map((file) => withNumbers(file, context));
      const where = { ...at(now.repository), pull_number: now.number, per_page: 100 };
      const files = await github.paginate(github.rest.pulls.listFiles, where);
      const { repository, pull } = now;
      return checkDiff(github, [resolved], {
        repository,
        from: pull?.base,
        to: pull?.headSha,
        files,
      });
    }),
  };
}

/** gh-aw links a fallback issue to its branch, unless GitHub has refused the push. */
export function expectFilesBehindIssue(expected: ChangedFile[]): Expectation {
  return {
    description: 'A branch that the issue links to has the patch',
    expected: describeFiles(expected),
    verify: onTarget(async ({ now: { repository, body } }, context) => {
      const [, from, to] = COMPARISON.exec(body)?.map((part) => unescape(part)) ?? [];
      if (!from || !to) return { outcome: 'proved', found: 'no link' };
      const { github } = context;
      const where = { ...at(repository), basehead: `${from}...${to}` };
      const reply = await ifFound(github.rest.repos.compareCommitsWithBasehead(where));
      if (!reply) return { outcome: 'missing', found: `no branch ${to}` };
      const resolved = expected.map((file) => withNumbers(file, context));
      return checkDiff(github, [resolved], { repository, from, to, files: reply.data.files ?? [] });
    }),
  };
}

/** gh-aw replaces the temporary ids that it knows, and leaves the others. */
function withNumbers(file: ChangedFile, context: OutputContext): ChangedFile {
  const patch = file.patch?.replace(/#aw_\w+/gi, (id) => context.text(id).replace(UNKNOWN, id));
  return { ...file, patch };
}

/** A live engine's patch is not in its output, so then any new commit will do. */
export function expectPush(request: Request): Expectation {
  const expected = request.args.patch === undefined ? undefined : filesOf(request);
  return {
    description: "The pull request's branch gains the patch",
    expected: expected && describeFiles(expected),
    verify: onTarget(async (target, context) => {
      const { now, before } = target;
      const [from, to] = [before?.pull?.headSha, now.pull?.headSha];
      if (!from || !to) {
        return { outcome: 'held-before', found: 'a pull request with no known earlier head' };
      }
      context.claim(now, 'head commit');
      if (from === to) return { outcome: 'missing', found: 'no new commit' };
      if (!expected) return { outcome: proofOn(target, false), found: to };
      const { data } = await context.github.rest.repos.compareCommitsWithBasehead({
        ...at(now.repository),
        basehead: `${from}...${to}`,
      });
      if (data.status !== 'ahead') return { outcome: 'wrong', found: 'a rewritten branch' };
      // What several samples push to one branch can only be compared as a whole.
      const { type, workflow, args } = context.request;
      const same = context.evidence.scope.requests.filter(
        (one) =>
          one.type === type &&
          one.workflow === workflow &&
          one.args.pull_request_number === args.pull_request_number,
      );
      // A guardrail test also asks about calls that were not made as such.
      const patches = (same.length > 0 ? same : [request]).map(filesOf);
      const diff = { repository: now.repository, from, to, files: data.files ?? [] };
      return checkDiff(context.github, patches, diff);
    }),
  };
}

async function checkDiff(github: GitHub, patches: ChangedFile[][], diff: Diff): Promise<Finding> {
  const { repository, from, to = '', files } = diff;
  const originals = new Map<string, string>();
  const sources = [...patches.flat(), ...files].map((file) => file.previous_filename);
  for (const path of unique(textsOf(sources))) {
    const bytes = (await getFile(github, repository, path, from))?.bytes;
    // A diff shows no lines of a binary file.
    if (bytes && !bytes.includes(0)) originals.set(path, bytes.toString());
  }
  const finding = compareFiles(patches, files, originals);

  // GitHub's list of files has no modes.
  const modes = new Map(
    patches.flat().flatMap(({ filename, mode }) => (mode ? [[filename, mode] as const] : [])),
  );
  if (finding.outcome !== 'proved' || modes.size === 0) return finding;
  const where = { ...at(repository), tree_sha: to, recursive: 'true' };
  const { tree } = (await github.rest.git.getTree(where)).data;
  const wrong = tree.find(({ path, mode }) => mode !== (modes.get(path) ?? mode));
  return wrong ? { outcome: 'wrong', found: `${wrong.path}, ${wrong.mode}` } : finding;
}
