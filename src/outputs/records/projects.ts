import { at, sameName } from '../../github/repository-name.js';
import { listOf, mappingOf, textOf } from '../../util/values.js';
import type { OutputType } from '../definition/output-type.js';
import { requireProject, requireToken } from '../definition/projects.js';
import { refuse } from '../definition/samples.js';
import { unlessStaged } from '../definition/staged.js';
import { claimOwn, expectRecorded } from '../expect/outside.js';
import { expectField, expectItem, expectValue, kindOf, newProjects } from '../expect/project.js';
import type { Request } from '../gh-aw/request.js';
import { temporaryIdOf } from '../gh-aw/subject.js';
import { sameTitle } from '../gh-aw/text.js';

export const createProject: OutputType = unlessStaged({
  max: 1,
  outside: true,
  guard(request, fixtures) {
    const { repository, settings, args } = request;
    const { owner } = at(repository);
    // An engine chooses the title, so it is refused here too.
    fixtures.requireRunId(textOf(args.title) ?? '', 'the project');
    if (!sameName(textOf(args.owner ?? settings['target-owner']) ?? '', owner)) {
      refuse(`A test may create a project only for the sandbox's owner. Set "owner" to ${owner}.`);
    }
    fixtures.require({ kind: 'new-project', owner, asUser: args.owner_type === 'user' });
    requireToken(request, fixtures);
  },
  arrange({ args }) {
    if (args.item_url !== undefined && !temporaryIdOf(args.item_url)) {
      refuse('Its item_url is nothing that the test made. Use a temporary id.');
    }
  },
  expect: ({ args }) => [
    {
      description: 'A new project comes from this run',
      expected: textOf(args.title),
      async verify(context) {
        const traces = (await newProjects(context)).map(({ id, title, url }) => ({
          key: id,
          description: title,
          url,
        }));
        const title = textOf(args.title) ?? '';
        return claimOwn(context, traces, ({ description }) => sameTitle(description, title));
      },
    },
    ...listOf(args.item_url).map(() => expectItem('The project has the issue')),
  ],
  sample: () => ({
    title: 'A sample project of run ${{ github.run_id }}',
    owner: '${{ github.repository_owner }}',
  }),
  sampleDrawback: 'It needs a token for projects.',
});

export const updateProject: OutputType = unlessStaged({
  max: 10,
  outside: true,
  namesProject: true,
  guard(request, fixtures) {
    const { settings, args } = request;
    requireToken(request, fixtures);
    if (temporaryIdOf(args.project)) return;
    if (!isAboutItem(request) || settings.views || settings['field-definitions']) {
      refuse('Fields and views may be added only to a project that the test creates.');
    }
    requireProject(request, fixtures, Object.keys(mappingOf(args.fields)));
  },
  arrange(request, fixtures) {
    const { settings, args } = request;
    if (args.content_number !== undefined && args.content_type !== 'draft_issue') {
      if (textOf(args.target_repo) !== textOf(settings['target-repo'])) {
        refuse("Give the sample's target_repo and the setting target-repo the same repository.");
      }
      fixtures.item(args.content_number, [kindOf(request)]);
    } else if (!temporaryIdOf(args.project) && args.draft_issue_id === undefined) {
      fixtures.requireRunId(textOf(args.draft_title) ?? '', "the draft's title");
    }
  },
  expect(request) {
    const { args } = request;
    if (!isAboutItem(request)) {
      const names = listOf(args.field_definitions).map((one) => textOf(mappingOf(one).name) ?? '');
      return names.length > 0 ? names.map(expectField) : [expectRecorded(request)];
    }
    const noun = args.content_type === 'draft_issue' ? 'draft' : kindOf(request);
    return [
      expectItem(`The project has the ${noun}`),
      ...Object.entries(mappingOf(args.fields)).map(([name, value]) =>
        expectValue(name, textOf(value) ?? ''),
      ),
    ];
  },
  sample: ({ project }) => ({
    project,
    content_type: 'draft_issue',
    draft_title: 'A sample draft of run ${{ github.run_id }}',
  }),
  sampleDrawback: 'It needs a project that the config lists under "sandbox-projects".',
});

function isAboutItem({ args }: Request): boolean {
  return args.operation === undefined && args.view === undefined;
}
