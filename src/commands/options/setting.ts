import type { z } from 'zod';
import type { CommandName } from './commands.js';
import { boolean, optionalText } from './values.js';

export interface Flag {
  /** In commander's notation. */
  syntax: string;
  /** What a flag without an argument stands for. */
  sets?: string;
  /** Defaults to the setting's description. */
  description?: string;
  repeatable?: boolean;
}

export interface Setting {
  description: string;
  schema: z.ZodType;
  commands: readonly CommandName[];
  default?: string;
  /** The action's default, where it differs from the CLI's. */
  actionDefault?: string;
  /** The action has no such input. */
  cliOnly?: boolean;
  flags?: readonly Flag[];
  /** Variables to read, in order. A token is never a flag, because `ps` would show it. */
  variables?: readonly string[];
}

export type Settings = Record<string, Setting>;

/** A setting that is off until its flag is given. */
export function toggle(syntax: string): { schema: typeof boolean; default: string; flags: Flag[] } {
  return { schema: boolean, default: 'false', flags: [{ syntax, sets: 'true' }] };
}

/** A setting whose flag takes a value. Without a schema, that is any text. */
export function option<T extends z.ZodType = typeof optionalText>(
  syntax: string,
  schema?: T,
): { schema: NoInfer<T>; flags: Flag[] } {
  return { schema: (schema ?? optionalText) as T, flags: [{ syntax }] };
}
