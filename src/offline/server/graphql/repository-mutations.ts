import { commitEdits } from '../../world/commits.js';
import { seedCategories } from '../../world/defaults.js';
import { ApiError, notFound, unprocessable } from '../../world/errors.js';
import { isTreePath, type Entry } from '../../world/git/formats.js';
import { deleteLabel } from '../../world/labels.js';
import { updateRef } from '../../world/refs.js';
import { refOf } from './repository-fields.js';
import { mutationOn, writeTo, type Mutations, type Optional } from './resolver.js';

export const COMMIT_TYPES = `
  input CommittableBranch { repositoryNameWithOwner: String branchName: String }
  input CommitMessage { headline: String! body: String }
  input FileChanges { additions: [FileAddition!] deletions: [FileDeletion!] }
  input FileAddition { path: String! contents: Base64String! }
  input FileDeletion { path: String! }`;

interface CommitInput {
  branch: { repositoryNameWithOwner?: string | null; branchName?: string | null };
  message: { headline: string; body?: string | null };
  expectedHeadOid: string;
  fileChanges?: {
    additions?: { path: string; contents: string }[] | null;
    deletions?: { path: string }[] | null;
  } | null;
}

type Features = Optional<{ hasDiscussionsEnabled: boolean; hasIssuesEnabled: boolean }>;

export const repositoryMutations: Mutations = {
  deleteLabel: mutationOn('', 'Label')('id: ID!', deleteLabel),
  updateRepository: mutationOn('repository: Repository', 'Repository')(
    'repositoryId: ID! hasDiscussionsEnabled: Boolean hasIssuesEnabled: Boolean',
    ({ world }, repo, input: Features) => {
      repo.hasIssues = input.hasIssuesEnabled ?? repo.hasIssues;
      repo.hasDiscussions = input.hasDiscussionsEnabled ?? repo.hasDiscussions;
      seedCategories(world, repo);
    },
  ),
  createCommitOnBranch: {
    input:
      'branch: CommittableBranch! message: CommitMessage! expectedHeadOid: GitObjectID! fileChanges: FileChanges',
    payload: 'commit: Commit ref: Ref',
    run({ branch, message, expectedHeadOid, fileChanges }: CommitInput, caller) {
      const name = branch.repositoryNameWithOwner ?? '';
      const repo =
        caller.world.findRepository(name) ??
        notFound(`Could not resolve to a Repository with the name '${name}'.`);
      const access = writeTo(caller, repo, 'contents');
      const refName = `refs/heads/${branch.branchName?.replace(/^refs\/heads\//, '') ?? ''}`;
      const head =
        repo.git.refs.get(refName) ?? notFound(`Could not resolve to a Ref named '${refName}'.`);
      if (head !== expectedHeadOid) {
        const reason = `Expected branch to point to "${expectedHeadOid}" but it did not.`;
        throw new ApiError(409, `${reason}  Pull and try again.`);
      }
      const edits = new Map<string, Entry | undefined>();
      for (const { path } of fileChanges?.deletions ?? []) {
        if (!repo.git.entry(head, path)) {
          notFound(
            `A path was requested for deletion which does not exist as of commit oid \`${head}\``,
          );
        }
        edits.set(path, undefined);
      }
      for (const { path, contents } of fileChanges?.additions ?? []) {
        if (!isTreePath(path)) unprocessable(`The path ${path} is not valid`);
        edits.set(path, repo.git.writeFile(Buffer.from(contents, 'base64')));
      }
      const text = `${message.headline}\n\n${message.body ?? ''}`.trim();
      updateRef(access, refName, commitEdits(access, head, edits, text));
      const ref = refOf(repo, refName);
      return { ref, commit: ref?.target };
    },
  },
};
