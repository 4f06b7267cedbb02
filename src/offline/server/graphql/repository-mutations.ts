import { seedCategories } from '../../world/defaults.js';
import { deleteLabel } from '../../world/labels.js';
import { nodeOf, writeTo, type Mutations } from './resolver.js';

type Features = Partial<Record<'hasDiscussionsEnabled' | 'hasIssuesEnabled', boolean | null>>;

export const repositoryMutations: Mutations = {
  deleteLabel: {
    input: 'id: ID!',
    payload: '',
    run({ id }: { id: string }, caller) {
      const label = nodeOf(caller, id, 'Label');
      deleteLabel(writeTo(caller, label.repo, 'issues'), label);
      return {};
    },
  },
  updateRepository: {
    input: 'repositoryId: ID! hasDiscussionsEnabled: Boolean hasIssuesEnabled: Boolean',
    payload: 'repository: Repository',
    run(input: Features & { repositoryId: string }, caller) {
      const repository = nodeOf(caller, input.repositoryId, 'Repository');
      writeTo(caller, repository, 'administration');
      repository.hasIssues = input.hasIssuesEnabled ?? repository.hasIssues;
      repository.hasDiscussions = input.hasDiscussionsEnabled ?? repository.hasDiscussions;
      seedCategories(caller.world, repository);
      return { repository };
    },
  },
};
