import { Octokit as Core } from '@octokit/core';
import { paginateRest } from '@octokit/plugin-paginate-rest';
import { restEndpointMethods } from '@octokit/plugin-rest-endpoint-methods';
import type { HttpMessage, HttpReply } from './http.js';
import { parseJson } from './values.js';

/** As in `@actions/github`, which also loads an HTTP client that we do not use. */
export const Octokit = Core.plugin(restEndpointMethods, paginateRest);
export type Octokit = InstanceType<typeof Octokit>;

type Message = HttpMessage & { body?: string };

/**
 * Octokit's `request` option. The `fetch` gives only what Octokit reads of a `Response`, which is
 * costly to build. It also parses the body, because Octokit's scan for big integers is slow.
 */
export function requestsThrough(send: (url: URL, message: Message) => Promise<HttpReply>): object {
  const fetch = async (url: string, message: Message): Promise<object> => {
    const { status, headers, body } = await send(new URL(url), message);
    const text = (): string => new TextDecoder().decode(body);
    const bytes = (): ArrayBuffer => new Uint8Array(body).buffer;
    const type = headers['content-type'] ?? 'text/plain';
    return {
      url,
      status,
      headers: new Map(Object.entries(headers)),
      text: () => Promise.resolve(text()),
      arrayBuffer: () => Promise.resolve(bytes()),
      get body() {
        if (/^application\/json\b/i.test(type)) return parseJson(text()) ?? text();
        return /^text\/|^(?!application\/octet-stream).*charset=utf-8/i.test(type)
          ? text()
          : bytes();
      },
    };
  };
  return { fetch, parseSuccessResponseBody: false };
}
