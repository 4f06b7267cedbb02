import { listOf, mappingOf, textOf, textsOf, type Mapping } from '../../util/values.js';

/** What an engine's own log says that it used. */
export interface Transcript {
  /** An MCP tool is `SERVER.TOOL`. The engine's own have no dot. */
  tools: string[];
  /** Absent if the engine keeps no record of skills. */
  skills?: string[];
}

interface Format {
  /** The event that shows a log to be of this format, and to reach as far back as the start. */
  opens(event: Mapping): boolean;
  tools(event: Mapping): string[];
  skills?(event: Mapping): string[];
}

const FORMATS: Record<string, Format> = {
  claude: {
    opens: ({ type, subtype }) => type === 'system' && subtype === 'init',
    tools: (event) =>
      toolUses(event).map(({ name }) => (textOf(name) ?? '').replace(/^mcp__(.+?)__/, '$1.')),
    skills: (event) =>
      toolUses(event)
        .filter(({ name }) => name === 'Skill')
        .flatMap(({ input }) => textsOf(mappingOf(input).skill)),
  },
  copilot: {
    opens: ({ type }) => type === 'session.start',
    tools({ type, data }) {
      if (type !== 'tool.execution_start') return [];
      const { toolName, mcpServerName, mcpToolName } = mappingOf(data);
      return [textsOf([mcpServerName, mcpToolName ?? toolName]).join('.')];
    },
    skills: ({ type, data }) => (type === 'skill.invoked' ? textsOf(mappingOf(data).name) : []),
  },
  codex: {
    opens: ({ type }) => type === 'thread.started',
    tools({ item }) {
      const { type, server, tool } = mappingOf(item);
      if (type === 'mcp_tool_call') return [textsOf([server, tool]).join('.')];
      return textsOf(type).filter((kind) => !CODEX_MESSAGES.includes(kind));
    },
  },
};

/** Codex's item types that are not tool calls. */
const CODEX_MESSAGES = ['agent_message', 'reasoning', 'error'];

/** Gives nothing for a log in a format that we do not know. */
export function readTranscript(events: Mapping[]): Transcript | undefined {
  const format = Object.values(FORMATS).find((one) => events.some((event) => one.opens(event)));
  return (
    format && {
      tools: events.flatMap((event) => format.tools(event)),
      skills: format.skills && events.flatMap((event) => format.skills?.(event) ?? []),
    }
  );
}

function toolUses({ type, message }: Mapping): Mapping[] {
  const blocks = type === 'assistant' ? listOf(mappingOf(message).content).map(mappingOf) : [];
  return blocks.filter((block) => block.type === 'tool_use');
}
