import { expect } from 'vitest';
import { reportIssues } from '../../src/commands/report-issues.js';
import type { Options } from '../../src/options/options.js';
import type { Night } from '../../src/report/night.js';
import { jobIn, type Harness } from '../support/harness.js';

/** The report issues of the offline GitHub, as its API shows them, oldest first. */
export function trackerOf({ api, github, repository, optionsWith, hostWith }: Harness) {
  const all = (): Promise<any[]> =>
    api('GET issues?state=all&labels=e2e-report&direction=asc&per_page=100');
  const isStatus = ({ title }): boolean => title === '[e2e] Status';
  const failures = async () => (await all()).filter((issue) => !isStatus(issue));
  return {
    failures,
    states: async () => (await failures()).map(({ state, title }) => `${state}: ${title}`),
    status: async () => {
      const issues = (await all()).filter(isStatus);
      expect(issues).toHaveLength(1);
      return issues[0];
    },
    /** The first line of each comment. */
    remarks: async ({ number }): Promise<string[]> =>
      (await api(`GET issues/${number}/comments`)).map(({ body }) => body.split('\n')[0]),
    /** Files as a job does, with its own token. */
    file: (
      night: Night,
      options: Partial<Options> = {},
      host: Parameters<typeof hostWith>[0] = {},
    ) =>
      reportIssues(
        night,
        optionsWith({ githubToken: github.jobToken, ...options }),
        hostWith({ job: jobIn(repository), ...host }),
      ),
  };
}
