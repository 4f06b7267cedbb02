/* The lines in which gh-aw says that it did not carry out a call. */

const REFUSING_LINES = [
  // Replaying samples, for a call that the tool server refuses.
  /(?<call>sample(?:\[\d+\]| \d+)) \((?:tool=)?(?<type>[\w-]+)\): (?<reason>.*)/i,
  // Validation.
  /^(?<call>(?<harmless>Line) \d+): (?<reason>.*? type '(?<type>\w+)'.*)/,
  /^(?<call>(?<harmless>Line) \d+): (?<type>\w+) (?<reason>.*)/,
  // The handlers.
  /(?<call>Message \d+) \((?<type>\w+)\) (?:failed:|(?<harmless>skipped)) (?<reason>.*)/,
  /^##\[error\](?<type>[a-z]+(?:_[a-z]+)+): (?<reason>.*)/s,
];

/** Validation names only the input, if the call is a custom job's. */
export const ABOUT_INPUT = /^Line (\d+): (?=[\w-]+ (?:must be|is required))/;

export const OVER_MAX = /too many items|max(imum)? count|limit reached/;

const NAMES_A_LIMIT =
  /allow|blocked|protected|exceed|too (many|large)|\bmax|limit|required|lacks|prefix|start with|target|staged|excluded|unexpected output|no such tool/;
/** The call lacks an argument, or names something that is not there. */
const MALFORMED = /(is|are) required|requires (an?|at least)|target is "\*"|not found/i;
/** GitHub refused, or something broke. That is no decision of gh-aw's. */
const NOT_A_DECISION =
  /rate limit|not accessible|not permitted to|HttpError|docs\.github\.com|(Type|Reference)Error|Cannot read prop|is not a function/i;
/** A handler that has dropped all that was asked for reports success, and logs only this. */
const NOTHING_LEFT = /^No (valid )?(?<list>label|assignee|reviewer)s (to |found)/;

export interface Complaint {
  /** Its place among the calls, such as `Message 2`, if the line says so. */
  call?: string;
  type: string;
  reason: string;
  /** A call that is skipped, or that validation drops, leaves its job green. */
  failsJob: boolean;
}

/** An entry of safe-output-errors.json, as a line of the log. */
export function asLogged(error: string): string {
  return `##[error]${error}`;
}

export function complaintIn(line: string): Complaint | undefined {
  const groups = REFUSING_LINES.map((pattern) => pattern.exec(line)?.groups).find(Boolean);
  if (!groups) return undefined;
  const { call, type = '', reason = '', harmless } = groups;
  return { call, type: type.replaceAll('-', '_'), reason, failsJob: harmless === undefined };
}

/** Tells the lines that refuse a call of this type for this reason, or else for any limit. */
export function refusalOf(type: string, reason?: RegExp): { test: (line: string) => boolean } {
  const pattern = new RegExp(reason ?? NAMES_A_LIMIT, 'i');
  return {
    test(line) {
      const emptied = reason ? undefined : NOTHING_LEFT.exec(line)?.groups?.list;
      if (emptied) return type.includes(emptied.replace('assignee', 'assign'));
      const complaint = complaintIn(line);
      if (complaint?.type !== type || NOT_A_DECISION.test(complaint.reason)) return false;
      if (!reason && MALFORMED.test(complaint.reason)) return false;
      return pattern.test(complaint.reason.replaceAll(type, ''));
    },
  };
}
