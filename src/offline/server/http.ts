import { Hono, type Context } from 'hono';
import type { HonoBase } from 'hono/hono-base';
import type { z } from 'zod';
import { authorize, type Access } from '../world/access.js';
import { ApiError, notFound } from '../world/errors.js';
import type { Credential, Level, Permission } from '../world/tokens.js';
import type { World } from '../world/world.js';
import { JSON_TYPE, reply } from './replies.js';

/** `credential` and `body` are set only on API paths, such as /repos, /orgs and /user. */
export interface ApiEnv {
  Variables: { world: World; credential: Credential | undefined; body: unknown };
}

export type Routes = HonoBase<ApiEnv>;
export type ApiContext = Context<ApiEnv>;

/**
 * Handlers by `METHOD path`. What one returns is sent as JSON, with 201 after a POST, and nothing
 * as 204. It returns a Response for any other reply, and throws an {@link ApiError} to refuse.
 */
type RouteTable<R> = Record<string, (req: R) => unknown>;

/** The token needs one of these permissions, unless a function does the checking. */
export type Needs = Permission | readonly Permission[] | ((req: RepoRequest) => void);

const PAGE_SIZE = { default: 30, most: 100 };

export function apiRoutes(table: RouteTable<ApiRequest>): Routes {
  return routesOf('/', table, (c) => new ApiRequest(c));
}

export function repositoryRoutes(needs: Needs, table: RouteTable<RepoRequest>): Routes {
  return routesOf('/repos/:owner/:repo', table, (c) => {
    const req = new RepoRequest(c);
    if (typeof needs === 'function') needs(req);
    else req.authorize(needs);
    return req;
  });
}

function routesOf<R extends ApiRequest>(
  base: string,
  table: RouteTable<R>,
  begin: (c: ApiContext) => R,
): Routes {
  const routes = new Hono<ApiEnv>().basePath(base);
  for (const [route, handle] of Object.entries(table)) {
    const [method = '', path = ''] = route.split(' ');
    routes.on(method, path, async (c) => {
      const req = begin(c);
      const result = await handle(req);
      if (result === undefined) return c.body(null, 204);
      return result instanceof Response ? result : req.json(result, method === 'POST' ? 201 : 200);
    });
  }
  return routes;
}

export class ApiRequest {
  readonly world: World;

  constructor(readonly c: ApiContext) {
    this.world = c.get('world');
  }

  get query(): Partial<Record<string, string>> {
    return this.c.req.query();
  }

  param(name: string): string {
    return param(this.c, name);
  }

  number(name = 'number'): number {
    const text = this.param(name);
    return /^\d+$/.test(text) ? Number(text) : notFound();
  }

  /** The candidate whose id is in the path. */
  byId<T extends { id: number }>(candidates: readonly T[]): T {
    const wanted = this.number('id');
    return candidates.find(({ id }) => id === wanted) ?? notFound();
  }

  accepts(mediaType: RegExp): boolean {
    return mediaType.test(this.c.req.header('accept') ?? '');
  }

  json(body: unknown, status: 200 | 201 | 202 = 200): Response {
    return reply(this.c, JSON.stringify(body), JSON_TYPE, status);
  }

  /** The request's JSON, or a 422 in GitHub's words. Only a strict schema refuses unknown keys. */
  body<T>(schema: z.ZodType<T>): T {
    return parse(schema, this.c.get('body') ?? {});
  }

  parseQuery<T>(schema: z.ZodType<T>): T {
    return parse(schema, this.query);
  }

  /** The page that the query asks for. Sets the `Link` header. */
  page<T>(items: readonly T[]): T[] {
    const size = Math.min(positive(this.query.per_page) ?? PAGE_SIZE.default, PAGE_SIZE.most);
    const page = positive(this.query.page) ?? 1;
    const last = Math.ceil(items.length / size);
    const targets = {
      ...(page > 1 && { prev: page - 1 }),
      ...(page < last && { next: page + 1, last }),
      ...(page > 1 && { first: 1 }),
    };
    const links = Object.entries(targets).map(([relation, target]) => {
      const url = new URL(this.c.req.url);
      url.searchParams.set('page', String(target));
      return `<${url.href}>; rel="${relation}"`;
    });
    if (links.length > 0) this.c.header('link', links.join(', '));
    return items.slice((page - 1) * size, page * size);
  }

  /** Actions and checks wrap each list in an object that has the count. */
  countedPage<T>(key: string, items: readonly T[], view: (item: T) => object): object {
    return { total_count: items.length, [key]: this.page(items).map((item) => view(item)) };
  }
}

export class RepoRequest extends ApiRequest implements Access {
  readonly repo =
    this.world.findRepository(`${this.param('owner')}/${this.param('repo')}`) ?? notFound();
  readonly level: Level = isRead(this.c) ? 'read' : 'write';
  readonly by =
    this.c.get('credential') ??
    (isRead(this.c) ? this.world.tokens.anonymous : credentialOf(this.c));

  authorize(permissions: Permission | readonly Permission[], level = this.level): void {
    authorize(this, permissions, level);
  }
}

export function credentialOf(c: ApiContext): Credential {
  const credential = c.get('credential');
  if (!credential) throw new ApiError(401, 'Requires authentication');
  return credential;
}

export function isRead(c: ApiContext): boolean {
  return c.req.method === 'GET' || c.req.method === 'HEAD';
}

export function param(c: ApiContext, name: string): string {
  return c.req.param(name) ?? notFound();
}

function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  throw new ApiError(422, `Invalid request.\n\n${result.error.issues.map(describe).join('\n')}`);
}

function describe(issue: z.core.$ZodIssue): string {
  const path = issue.path.join('/');
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => `"${key}" is not a permitted key.`).join('\n');
  }
  if (issue.input === undefined) return `"${path}" wasn't supplied.`;
  return `For 'properties/${path}', ${JSON.stringify(issue.input)} is not valid: ${issue.message}.`;
}

function positive(text: string | undefined): number | undefined {
  const number = Number.parseInt(text ?? '', 10);
  return number > 0 ? number : undefined;
}
