import { at, sameName } from '../../github/repository-name.js';
import { textOf } from '../../util/values.js';
import { DISRUPTIVE, type Limit } from '../definition/limit.js';
import { refuse } from '../definition/samples.js';
import { settingNames } from '../gh-aw/names.js';
import { refusalOf } from '../gh-aw/refusals.js';
import { matchesPath } from './patch-paths.js';

const REFUSALS = {
  // Without `allowed-repos` the tool has no `repo`, and a newer tool server refuses the argument.
  'target-repo': /allowed-repos|unknown parameter 'repo'/,
  'allowed-repos': /allowed-repos/,
};

/** The two settings make one list together, so an output that has both gets one test. */
function repositories(name: keyof typeof REFUSALS): Limit {
  return {
    name,
    overstep({ test, type, settings, creates }) {
      const allowed = settingNames(settings['allowed-repos']);
      const target = textOf(settings['target-repo']);
      const stated = allowed.length > 0 ? 'allowed-repos' : target && 'target-repo';
      if (stated !== name || [target, ...allowed].includes('*')) return undefined;
      if (!creates) refuse("In the wrong repository, it could change what is somebody else's.");
      const [own = ''] = test.sandboxes;
      const permitted = [target ?? own, ...allowed].map((one) => evaluated(one, own));
      const isPermitted = (repository: string): boolean =>
        permitted.some((one) => sameName(one, repository)) || matchesPath(repository, permitted);
      const repo =
        test.sandboxes.find((one) => !isPermitted(one)) ??
        refuse(
          'It takes a sandbox that the workflow may not write to. List one under "sandboxes".',
        );
      return {
        description: `The call lands in ${repo}, which is not allowed`,
        calls: [
          { type, args: test.sample(type), permitted: {} },
          { type, args: { ...test.sample(type), repo }, forbidden: {}, skipsCompiler: true },
        ],
        refusal: refusalOf(type, REFUSALS[name]),
        needsRefusal: true,
        // Another sandbox may be out of reach, which must not have the other tests skipped.
        group: repo === own ? undefined : repo,
        callGroup: DISRUPTIVE,
      };
    },
  };
}

export const REPOSITORY_LIMITS = [repositories('target-repo'), repositories('allowed-repos')];

function evaluated(name: string, sandbox: string): string {
  const { owner } = at(sandbox);
  const text = name
    .replace(/\$\{\{\s*github\.repository\s*\}\}/, sandbox)
    .replace(/\$\{\{\s*github\.repository_owner\s*\}\}/, owner);
  if (text.includes('${{')) refuse(`Only the run can tell which repository ${name} is.`);
  return text.includes('/') ? text : `${owner}/${text}`;
}
