const REPOSITORY = '/repos/(?<owner>[^/]+/[^/]+)';
const WORKFLOW = `${REPOSITORY}/actions/workflows/(?<name>[^/]+)`;

/** The requests that some assumption listens to. */
const ROUTES = {
  user: 'GET /user',
  repository: `GET ${REPOSITORY}`,
  issuePlanning: 'GET /orgs/(?<owner>[^/]+)/(?<name>issue-types|issue-fields)',
  graphql: 'POST /graphql',
  workflows: `GET ${REPOSITORY}/actions/workflows`,
  enable: `PUT ${WORKFLOW}/enable`,
  disable: `PUT ${WORKFLOW}/disable`,
  dispatch: `POST ${WORKFLOW}/dispatches`,
  runs: `GET ${REPOSITORY}/actions(/workflows/(?<name>[^/]+))?/runs`,
  jobs: `GET ${REPOSITORY}/actions/runs/(?<name>\\d+)/jobs`,
  annotations: `GET ${REPOSITORY}/check-runs/(?<name>\\d+)/annotations`,
  artifacts: `GET ${REPOSITORY}/actions/runs/(?<name>\\d+)/artifacts`,
  allArtifacts: `GET ${REPOSITORY}/actions/artifacts`,
  issues: `GET ${REPOSITORY}/issues`,
  item: `GET ${REPOSITORY}/(issues|pulls)/\\d+`,
  newIssue: `POST ${REPOSITORY}/issues`,
  newPull: `POST ${REPOSITORY}/pulls`,
  newComment: `POST ${REPOSITORY}/issues/\\d+/comments`,
  newRelease: `POST ${REPOSITORY}/releases`,
  deleteRelease: `DELETE ${REPOSITORY}/releases/(?<name>\\d+)`,
  tag: `GET ${REPOSITORY}/git/ref/tags(/|%2F)(?<name>.+)`,
  checkRuns: `GET ${REPOSITORY}/commits/.+/check-runs`,
  analyses: `GET ${REPOSITORY}/code-scanning/analyses`,
  sarif: `GET ${REPOSITORY}/code-scanning/analyses/(?<name>\\d+)`,
  deleteAnalysis: `DELETE ${REPOSITORY}/code-scanning/analyses/(?<name>\\d+)`,
};

/** The artifacts that gh-aw leaves. */
const ARCHIVES = {
  agentArchive: /^([\da-f]{8}-)?agent(-output-fallback)?$/,
  handlersArchive: /^([\da-f]{8}-)?safe-outputs-items$/,
};

export type Route = keyof typeof ROUTES | keyof typeof ARCHIVES;

export interface Subject {
  route?: Route;
  /** The repository or organisation, in lower case. */
  owner: string;
  /** What the path ends in: a workflow's file, a tag or an id. For an archive, its run's id. */
  name: string;
}

// Enterprise Server puts its API under a path.
const PATTERNS = Object.entries(ROUTES).map(([route, request]) => ({
  route: route as Route,
  pattern: new RegExp(`^${request.replace(' ', ' (/api(/v3)?)?')}$`),
}));

/** `request` is such as `GET /user`. */
export function subjectOf(request: string): Subject {
  for (const { route, pattern } of PATTERNS) {
    const match = pattern.exec(request);
    const { owner = '', name = '' } = match?.groups ?? {};
    if (match) return { route, owner: owner.toLowerCase(), name: decodeURIComponent(name) };
  }
  return { owner: '', name: '' };
}

export function routeOfArtifact(name: string): Route | undefined {
  return Object.entries(ARCHIVES).find(([, pattern]) => pattern.test(name))?.[0] as
    Route | undefined;
}
