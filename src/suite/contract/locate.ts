import { OUTPUT_TYPES, toolName } from '../../outputs/index.js';
import { escapeRegExp } from '../../util/text.js';
import { isMapping, mappingOf, textOf } from '../../util/values.js';
import type { Source } from '../imports.js';
import type { Workflow } from '../workflow.js';
import { lineOf } from '../yaml.js';
import { nameOfEntry } from './canonical.js';
import { presentNameOf } from './defaults.js';
import type { Change } from './diff.js';
import type { Setting } from './schema.js';
import { SERVERS } from './sections.js';

interface Place {
  file: string;
  line: number;
}

/** Where a change is: in the file that has most of its setting. For what is gone, that is its parent. */
export function locate({ file, sources }: Workflow, change: Change): Place {
  const { setting, members } = change;
  const [member] = members;
  const secret = setting[0] === 'secrets' && member && placeOfSecret(sources, member);
  if (secret) return secret;
  const found = spellingsOf(setting).flatMap((keys) =>
    sources.map((source) => ({ source, path: follow(source.frontmatter, keys, member) })),
  );
  // The nearest file that has an output replaces it whole, but for its exclusions.
  const isWhole = setting[0] === 'safe-outputs' && toolName(setting[1] ?? '') in OUTPUT_TYPES;
  const most = isWhole && !setting.includes('exclude') ? 2 : Infinity;
  const depth = ({ path }: { path: string[] }): number => Math.min(path.length, most);
  const [best] = found.sort((one, other) => depth(other) - depth(one));
  if (!best?.path.length) return { file, line: 1 };
  const { source, path } = best;
  return { file: source.file, line: lineOf(source.header, path) + source.linesBefore };
}

function placeOfSecret(sources: Source[], name: string): Place | undefined {
  const use = new RegExp(`^(?!\\s*#).*secrets(\\.|\\[')${escapeRegExp(name)}\\b`, 'i');
  return sources.flatMap(({ file, header, linesBefore }) => {
    const index = header.split('\n').findIndex((line) => use.test(line));
    return index < 0 ? [] : { file, line: index + 1 + linesBefore };
  })[0];
}

/** The paths at which frontmatter may have a setting. */
function spellingsOf(setting: Setting): Setting[] {
  const [section, key = '', ...rest] = setting;
  const inner = setting.slice(1);
  if (section === 'who') return [['on', ...inner], inner];
  if (key === 'on-steps') return [['on', 'steps', ...rest]];
  if (section === 'settings') return [inner, rest.filter((one) => one === 'model')];
  const isAtTop = section === 'steps' || key === 'if' || SERVERS.includes(key);
  return isAtTop ? [inner] : [setting];
}

/** As much of a path as the value has, in its own spelling. It ends with the list's member. */
function follow(value: unknown, keys: Setting, member?: string, above: Setting = []): string[] {
  const [key, ...rest] = keys;
  if (Array.isArray(value)) {
    const named = value.findIndex((one) => (textOf(one) ?? nameOfEntry(one)) === (key ?? member));
    // A list of one entry is recorded as that entry.
    const index = named < 0 && key && value.length === 1 && isMapping(value[0]) ? 0 : named;
    if (index < 0) return [];
    return [String(index), ...follow(value[index], named < 0 ? keys : rest, member, above)];
  }
  if (key === undefined) return [];
  const written = Object.keys(mappingOf(value)).find((one) =>
    [one, presentNameOf([...above, one]) ?? one].some((name) => toolName(name) === toolName(key)),
  );
  if (written === undefined) return [];
  return [written, ...follow(mappingOf(value)[written], rest, member, [...above, key])];
}
