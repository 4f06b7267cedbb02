import { getProject, projectsSince } from '../../github/projects.js';
import { unlessRefused } from '../../github/status.js';
import { fieldKey } from '../../outputs/gh-aw/names.js';
import { CONFIG_FILE } from '../../suite/config.js';
import type { Sandbox } from '../sandbox.js';

const ACCESS = 'Give the token write access to projects: gh auth refresh --scopes project';

/** Says what keeps a test from writing to a project, if anything does. */
export async function projectObstacle(
  { github, projects }: Sandbox,
  name: string,
  fields: string[],
): Promise<string | undefined> {
  if (!projects.listed.includes(name)) {
    return `It changes the project ${name}. If that is only for tests, list its address under "sandbox-projects" in ${CONFIG_FILE}.`;
  }
  const project = await unlessRefused(getProject(github, name));
  if (!project?.viewerCanUpdate) {
    return `The project ${name} does not exist, or the token may not change it. ${ACCESS}`;
  }
  // gh-aw would add the field, and nothing would then show whose it is.
  const absent = fields.find((field) => !project.fields.map(fieldKey).includes(fieldKey(field)));
  return (
    absent && `The project ${name} has no field "${absent}". Add it in the project's settings.`
  );
}

/** Says what would keep gh-aw from creating a project, or us from finding it. */
export async function newProjectObstacle(
  { github }: Sandbox,
  owner: string,
  asUser: boolean,
): Promise<string | undefined> {
  const { account } = await github.query<{ account: { type: string } | null }>(
    'query($owner: String!) { account: repositoryOwner(login: $owner) { type: __typename } }',
    { owner },
  );
  if ((account?.type === 'User') !== asUser) {
    return `The owner_type of ${owner} is "${asUser ? 'org' : 'user'}". Say so in the sample.`;
  }
  const found = await unlessRefused(projectsSince(github, owner, Infinity));
  return found ? undefined : `The token may not list the projects of ${owner}. ${ACCESS}`;
}
