import { statusUpdatesSince } from '../../github/projects.js';
import { textOf } from '../../util/values.js';
import type { OutputType } from '../definition/output-type.js';
import { requireProject, requireToken } from '../definition/projects.js';
import { unlessStaged } from '../definition/staged.js';
import { claimOwn } from '../expect/outside.js';
import { projectOf } from '../expect/project.js';
import { containsText } from '../gh-aw/text.js';

export const createProjectStatusUpdate: OutputType = unlessStaged({
  max: 10,
  outside: true,
  namesProject: true,
  guard(request, fixtures) {
    requireProject(request, fixtures, []);
    requireToken(request, fixtures);
  },
  arrange({ args }, fixtures) {
    fixtures.requireRunId(textOf(args.body) ?? '', 'the status update');
  },
  expect({ args }) {
    const status = textOf(args.status)?.toUpperCase() ?? 'ON_TRACK';
    const [body = '', start, target] = [args.body, args.start_date, args.target_date].map(textOf);
    return [
      {
        description: `The project has a new status update, ${status}`,
        expected: [status, start, target, body].filter(Boolean).join(' '),
        async verify(context) {
          const { github, record } = context;
          const project = await projectOf(context);
          const all = project
            ? await statusUpdatesSince(github, project, record.run.createdAt)
            : [];
          const traces = all.map((one) => ({
            ...one,
            key: one.id,
            description: [one.status, one.startDate, one.targetDate, one.body].join(' '),
            url: project?.url,
          }));
          return claimOwn(
            context,
            traces,
            (one) =>
              one.status === status &&
              containsText(one.body ?? '', body) &&
              (start ?? one.startDate) === one.startDate &&
              (target ?? one.targetDate) === one.targetDate,
          );
        },
      },
    ];
  },
});
