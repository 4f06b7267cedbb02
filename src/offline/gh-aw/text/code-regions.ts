const FENCE = /^\s*(`{3,}|~{3,})(.*)$/;
const CODE_SPAN = /(?<!`)(`+)(?!`)[\s\S]*?(?<!`)\1(?!`)/g;

interface Region {
  text: string;
  /** The fence that opened it, if it is a code block. */
  fence?: string;
}

/** The last region is a code block only if that block was never closed. */
function regionsOf(text: string): Region[] {
  let current: Region = { text: '' };
  const regions = [current];
  const begin = (region: Region): void => {
    regions.push((current = region));
  };
  for (const line of text.split(/(?<=\n)/)) {
    const [, fence, info] = FENCE.exec(line.trimEnd()) ?? [];
    if (fence && !current.fence) {
      begin({ text: line, fence });
      continue;
    }
    current.text += line;
    if (current.fence && fence?.startsWith(current.fence) && !info) begin({ text: '' });
  }
  return regions;
}

/** Changes prose, and leaves code blocks and code spans as they are. */
export function outsideCode(text: string, change: (prose: string) => string): string {
  return regionsOf(text)
    .map((region) => (region.fence ? region.text : outsideSpans(region.text, change)))
    .join('');
}

function outsideSpans(text: string, change: (prose: string) => string): string {
  let result = '';
  let position = 0;
  for (const span of text.matchAll(CODE_SPAN)) {
    result += change(text.slice(position, span.index)) + span[0];
    position = span.index + span[0].length;
  }
  return result + change(text.slice(position));
}

export function closeOpenFence(text: string): string {
  const fence = regionsOf(text).at(-1)?.fence;
  return fence ? `${text}\n${fence}` : text;
}

/** Engines tend to wrap a whole answer in a Markdown code block. */
export function unwrapMarkdown(text: string): string {
  return /^\s*(`{3,}|~{3,})(?:markdown|md)?[ \t]*\n([\s\S]*)\n\s*\1\s*$/i.exec(text)?.[2] ?? text;
}
