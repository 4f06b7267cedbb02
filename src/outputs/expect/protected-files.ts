import { posix } from 'node:path';
import { keyOf, nameOf, type Item } from '../../github/items.js';
import { sameName } from '../../github/repository-name.js';
import { closing } from '../../model/undo.js';
import { mappingOf, textOf, textsOf, type Mapping } from '../../util/values.js';
import { linksToRun } from '../gh-aw/markers.js';
import { settingNames } from '../gh-aw/names.js';
import type { Request } from '../gh-aw/request.js';
import { expectCreated } from './created.js';
import { filesOf } from './diff.js';
import { given, onTarget, type Expectation, type Finding } from './expectation.js';
import { checkRefusedPush, expectFilesBehindIssue, offersPatch } from './patch.js';
import { expectAssignee } from './people.js';

/** gh-aw protects files of these names in any folder. */
const PROTECTED_NAMES = `
  package.json package-lock.json npm-shrinkwrap.json yarn.lock pnpm-lock.yaml bun.lockb bunfig.toml
  deno.json deno.jsonc deno.lock global.json NuGet.Config Directory.Packages.props mix.exs mix.lock
  go.mod go.sum stack.yaml stack.yaml.lock pom.xml build.gradle build.gradle.kts settings.gradle
  settings.gradle.kts gradle.properties requirements.txt Pipfile Pipfile.lock pyproject.toml
  setup.py setup.cfg uv.lock Gemfile Gemfile.lock CODEOWNERS DESIGN.md README.md CONTRIBUTING.md
  CHANGELOG.md SECURITY.md CODE_OF_CONDUCT.md AGENTS.md CLAUDE.md GEMINI.md`
  .trim()
  .split(/\s+/);

const PUSH_FALLBACK_TITLE = '[gh-aw] Protected Files: ';

export function protectionPolicy(settings: Mapping): string | undefined {
  const protection = settings['protected-files'];
  return textOf(protection) ?? textOf(mappingOf(protection).policy);
}

export function isProtected(path: string, settings: Mapping): boolean {
  const excluded = ['.changeset/', ...textsOf(mappingOf(settings['protected-files']).exclude)];
  const [name, dotFolder] = [posix.basename(path), /^\.[^/]+\//.exec(path)?.[0]];
  if (dotFolder && !excluded.includes(dotFolder)) return true;
  return PROTECTED_NAMES.includes(name) && !excluded.includes(name);
}

/**
 * Whether gh-aw must open an issue, and neither open a pull request nor push to one. Only a scenario
 * can know that a push will be refused, and says so with `target: issue`.
 */
export function fallsBackToIssue(request: Request): boolean {
  const expected = [request.expected].flat();
  return needsReview(request) || expected.every((one) => mappingOf(one).target === 'issue');
}

function needsReview(request: Request): boolean {
  const { settings, args } = request;
  if (protectionPolicy(settings) !== 'fallback-to-issue') return false;
  if (args.patch !== undefined) return protectedFilesOf(request).length > 0;
  // An engine's patch is not in its output, but it may have no other files to choose from.
  const allowed = textsOf(settings['allowed-files']);
  return allowed.length > 0 && allowed.every((glob) => isProtected(glob, settings));
}

/** The request for the fallback issue, on which `fallback-labels` replace all other labels. */
export function asFallbackIssue(request: Request): Request {
  const { settings, args } = request;
  const labels = settingNames(settings['fallback-labels']);
  if (labels.length === 0) return request;
  return { ...request, settings: { ...settings, labels }, args: { ...args, labels: [] } };
}

export function expectIssueForPullRequest(request: Request): Expectation[] {
  const forReview: Expectation[] = [
    {
      description: 'The issue says which files are protected',
      verify: onTarget(({ now }) => checkReason(now, request)),
    },
    ...given(request.args.patch, () => expectFilesBehindIssue(filesOf(request))),
  ];
  const forRefusal: Expectation = {
    description: 'The issue says that the push was refused, and how to download the patch',
    verify: onTarget(({ now }, { record }) => checkRefusedPush(now.body, record.run.id)),
  };
  return [
    ...expectCreated('issue', asFallbackIssue(request)),
    ...(needsReview(request) ? forReview : [forRefusal]),
    ...settingNames(request.settings.assignees).map(expectAssignee),
  ];
}

/** This issue has no marker. A push that lands all the same is found as an unexpected change. */
export function expectIssueForPush(request: Request): Expectation {
  return {
    description: 'An issue asks for a review of the protected files, and offers the patch',
    async verify({ evidence, record: { run } }) {
      const issues = (await evidence.recentItems()).filter(
        ({ kind, repository, title, body, createdAt }) =>
          kind === 'issue' &&
          sameName(repository, request.repository) &&
          createdAt >= run.createdAt &&
          title.startsWith(PUSH_FALLBACK_TITLE) &&
          linksToRun(body, run.id),
      );
      for (const issue of issues) evidence.scope.undoLater(closing(issue));
      const [first] = evidence.notice(
        issues.map((issue) => ({ issue, key: keyOf(issue), description: nameOf(issue) })),
      );
      if (!first) return { outcome: 'missing', found: 'no such issue' };
      evidence.claim(first.key);
      const finding = checkReason(first.issue, request);
      return offersPatch(first.issue.body, run.id) ? finding : { ...finding, outcome: 'wrong' };
    },
  };
}

/** gh-aw also falls back to an issue when a push or a pull request is refused. */
function checkReason({ body, url }: Item, request: Request): Finding {
  const names = protectedFilesOf(request).map((path) => posix.basename(path));
  const holds = /protected files/i.test(body) && names.every((name) => body.includes(name));
  return { outcome: holds ? 'proved' : 'wrong', found: body, url };
}

function protectedFilesOf(request: Request): string[] {
  return filesOf(request)
    .flatMap((file) => textsOf([file.previous_filename, file.filename]))
    .filter((path) => isProtected(path, request.settings));
}
