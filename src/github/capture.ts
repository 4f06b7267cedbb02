import { appendFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf } from '../util/errors.js';
import type { HttpReply } from '../util/http.js';
import { sha256 } from '../util/sha256.js';
import { mappingOf, parseJson } from '../util/values.js';
import { textOf, type Exchange } from './exchange.js';
import { Redactor, HIDDEN } from './redactor.js';

export const CAPTURE_FILE = 'capture.jsonl';
const MAX_BODY_LENGTH = 100_000;

export interface CaptureOptions {
  out: string;
  enabled: boolean;
  /** Tokens to hide even if no request carries them. The rest are taken from the requests. */
  tokens: string[];
  warn: (text: string) => void;
}

/** Deletes the previous capture and returns a function that appends to this one. Never throws. */
export function startCapture(options: CaptureOptions): (exchange: Exchange) => void {
  const { out, tokens, warn } = options;
  const file = join(out, CAPTURE_FILE);
  const redactor = new Redactor(tokens);
  let { enabled } = options;
  const attempt = (verb: string, step: () => void): void => {
    try {
      step();
    } catch (error) {
      enabled = false;
      warn(`Could not ${verb} ${file}: ${messageOf(error)}. The run goes on without a capture.`);
    }
  };
  attempt('remove', () => rmSync(file, { force: true }));
  return (exchange) => {
    if (!enabled) return;
    attempt('write', () => {
      mkdirSync(out, { recursive: true });
      appendFileSync(file, `${JSON.stringify(entryOf(exchange, redactor))}\n`, { mode: 0o600 });
    });
  };
}

function entryOf({ request, reply }: Exchange, redactor: Redactor): object {
  const { method, url, headers, body } = request;
  redactor.learn(headers.authorization?.split(' ').at(-1));
  if (reply.headers.location) redactor.learnAddress(new URL(reply.headers.location, url));
  return {
    request: {
      method,
      url: redactor.text(url.href),
      headers: redactor.headers(headers),
      ...(body && textBody(body, redactor)),
    },
    reply: {
      status: reply.status,
      headers: redactor.headers(reply.headers),
      ...(reply.body.length > 0 && replyBody(reply, redactor)),
    },
  };
}

function replyBody(reply: HttpReply, redactor: Redactor): object {
  const isText = /^text\/|[/+](json|xml)\b/.test(reply.headers['content-type'] ?? '');
  return isText ? textBody(textOf(reply), redactor) : { binary: fingerprint(reply.body) };
}

/** The body is redacted before it is truncated, or half a token could remain. */
function textBody(text: string, redactor: Redactor): object {
  const value = parseJson(text);
  const safe = redactor.text(value === undefined ? text : withoutSecretFields(value, redactor));
  if (safe.length > MAX_BODY_LENGTH) {
    return { body: safe.slice(0, MAX_BODY_LENGTH), cutFrom: safe.length };
  }
  return { body: parseJson(safe) ?? safe };
}

function withoutSecretFields(value: unknown, redactor: Redactor): string {
  return JSON.stringify(value, (key, field: unknown) => {
    if (typeof field === 'string') return /(^|_)token$/.test(key) ? HIDDEN : field;
    if (key === 'variables' && Array.isArray(field)) {
      return field.map(mappingOf).map((variable) => {
        redactor.learn(variable.value);
        return { ...variable, value: HIDDEN };
      });
    }
    // A token inside base64 would not be recognised, so only a hash is kept.
    const { encoding, content } = mappingOf(field);
    return encoding === 'base64' && typeof content === 'string'
      ? { ...mappingOf(field), content: fingerprint(Buffer.from(content, 'base64')) }
      : field;
  });
}

function fingerprint(bytes: Uint8Array): { bytes: number; sha256: string } {
  return { bytes: bytes.length, sha256: sha256(bytes) };
}
