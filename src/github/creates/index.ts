import { mappingOf } from '../../util/values.js';
import {
  documentOf,
  isGraphql,
  isWrite,
  restPathOf,
  sentWith,
  type HttpRequest,
} from '../exchange.js';
import { MUTATIONS, mutationsIn } from './mutations.js';
import { REST_CREATES } from './rest.js';
import { REPEATABLE, type Create, type Search, type Table } from './search.js';

type Row<T = Table[string] | undefined> = Pick<Search, 'sent' | 'where' | 'subject'> & {
  create: T;
};

const ROUTES = Object.entries(REST_CREATES).map(([route, create]) => {
  const pattern = route
    .replace(/\{(owner|repo)\}/g, '(?<$1>[^/]+)')
    .replace(/\{\+\w+\}/, '(?<subject>.+)')
    .replace(/\{\w+\}/, '(?<subject>[^/]+)');
  return { pattern: new RegExp(`^${pattern}$`), create };
});

/**
 * Returns how to tell whether a request took effect, or undefined if it is safe to resend. Throws
 * for a create that the tables lack, so that the first test to send one fails.
 */
export function rowFor(request: HttpRequest, apiUrl: string): Row<Create> | undefined {
  if (!isWrite(request)) return undefined;
  const { create, ...terms } = isGraphql(request) ? mutationRow(request) : restRow(request, apiUrl);
  if (create === undefined && request.method === 'POST') {
    const name = mutationsIn(documentOf(request)).join(' with ') || `POST ${request.url.pathname}`;
    throw new Error(`${name} needs a row in src/github/creates/, for when its reply is lost.`);
  }
  return create === undefined || create === REPEATABLE ? undefined : { create, ...terms };
}

function restRow(request: HttpRequest, apiUrl: string): Row {
  const line = `${request.method} ${restPathOf(request, apiUrl) ?? ''}`;
  const route = ROUTES.find(({ pattern }) => pattern.test(line));
  const { owner = '', repo = '', subject = '' } = route?.pattern.exec(line)?.groups ?? {};
  return {
    create: route?.create,
    sent: sentWith(request),
    where: { owner, repo },
    subject: decodeURIComponent(subject),
  };
}

function mutationRow(request: HttpRequest): Row {
  const document = documentOf(request);
  const creates = mutationsIn(document).map((name) => MUTATIONS[name]);
  const isAlone = creates.length === 1 && /\{\s*\w+\s*\(\s*input:\s*\$input\b/.test(document);
  const isHarmless =
    creates.length > 0 && creates.every((one) => one === REPEATABLE || one?.setsState);
  return {
    create: isAlone ? creates[0] : isHarmless ? REPEATABLE : undefined,
    sent: mappingOf(mappingOf(sentWith(request).variables).input),
    where: { owner: '', repo: '' },
    subject: '',
  };
}
