import { hasRole } from '../../world/access.js';
import { notFound } from '../../world/errors.js';
import { repositoryJson, userJson } from '../../world/json/accounts.js';
import { issueTypeJson } from '../../world/json/issues.js';
import type { Json } from '../../world/json/values.js';
import type { Repository, User } from '../../world/model.js';
import { repositoryRoutes } from '../http.js';

/** The `permission` field is older than the roles `triage` and `maintain`. */
const BASE_ROLES = {
  read: 'read',
  triage: 'read',
  write: 'write',
  maintain: 'write',
  admin: 'admin',
};

export const overviewRoutes = repositoryRoutes('metadata', {
  'GET /': ({ repo, by }) => ({
    ...repositoryJson(repo),
    ...(repo.parent && { parent: repositoryJson(repo.parent) }),
    permissions: permissionsJson(repo, by.user),
  }),
  'GET /collaborators': (req) =>
    req.page([...req.repo.collaborators.keys()]).map((user) => collaboratorJson(req.repo, user)),
  'GET /collaborators/:login'(req) {
    const user = req.world.accounts.findUser(req.param('login'));
    if (!user || !req.repo.collaborators.has(user)) notFound();
  },
  'GET /collaborators/:login/permission'(req) {
    const login = req.param('login');
    const user = req.world.accounts.findUser(login) ?? notFound(`${login} is not a user`);
    const role = req.repo.collaborators.get(user);
    return {
      permission: role ? BASE_ROLES[role] : 'none',
      role_name: role ?? '',
      user: collaboratorJson(req.repo, user),
    };
  },
  'GET /issue-types': ({ repo }) => repo.owner.issueTypes.map(issueTypeJson),
});

function permissionsJson(repo: Repository, user: User): Json {
  return {
    admin: hasRole(repo, user, 'admin'),
    maintain: hasRole(repo, user, 'maintain'),
    push: hasRole(repo, user, 'write'),
    triage: hasRole(repo, user, 'triage'),
    pull: hasRole(repo, user, 'read'),
  };
}

function collaboratorJson(repo: Repository, user: User): Json {
  return {
    ...userJson(user),
    permissions: permissionsJson(repo, user),
    role_name: repo.collaborators.get(user) ?? '',
  };
}
