import { z } from 'zod';
import { isCopilot } from '../../../outputs/gh-aw/names.js';
import { checked } from '../assumption.js';
import { refusal } from '../shapes.js';

const release = z.object({ id: z.number(), tag_name: z.string() });

const pull = z.object({ number: z.number(), draft: z.boolean() });

const assigned = z.object({
  assignees: z.array(z.object({ login: z.string(), type: z.string() })).nullish(),
});

export const objects = {
  'release-leaves-tag': checked({
    belief: 'Deleting a release keeps its tag.',
    ifFalse: 'Only the offline GitHub is wrong: cleanup looks before it deletes the tag.',
    state: { tagsById: new Map<string, string>(), orphaned: new Set<string | undefined>() },
    newRelease(seen, { tagsById }) {
      const { id, tag_name } = seen.read(release);
      tagsById.set(String(id), `${seen.owner} ${tag_name}`);
    },
    deleteRelease: (seen, { tagsById, orphaned }) =>
      seen.ok && orphaned.add(tagsById.get(seen.name)),
    tag({ owner, name, status }, { orphaned, confirm, contradict }) {
      if (!orphaned.delete(`${owner} ${name}`)) return;
      if (status === 200) confirm(`The tag ${name} outlived its release.`);
      if (status === 404) contradict(`The tag ${name} went with its release.`);
    },
  }),

  'drafts-allowed': checked({
    belief: 'Every repository allows draft pull requests, a private one on the Free plan too.',
    ifFalse: 'Tests that need a draft fail instead of being skipped.',
    newPull(seen, { contradict, decide }) {
      if (seen.sent().draft !== true) return;
      if (seen.ok) {
        const { number, draft } = seen.read(pull);
        decide(
          draft,
          `${seen.owner}#${number} was asked for as a draft, and is ${draft ? 'one' : 'none'}.`,
        );
      } else if (/draft/i.test(seen.read(refusal))) {
        contradict(`${seen.owner} answered: ${seen.read(refusal)}`);
      }
    },
  }),

  'copilot-login': checked({
    belief: 'As an assignee, Copilot reads back as Copilot or copilot-swe-agent.',
    ifFalse: 'Tests of assign-to-agent fail.',
    item(seen, { decide }) {
      for (const { login, type } of seen.read(assigned).assignees ?? []) {
        if (isCopilot(login) || (type === 'Bot' && /copilot|swe-agent/i.test(login))) {
          decide(isCopilot(login), `An assignee read back as ${login}.`);
        }
      }
    },
  }),
};
