import type { RunFacts } from '../../actions/job.js';
import type { RepositoryApi } from '../api.js';
import type { GhAwContext } from '../context.js';
import type { Fields, Values } from '../fields.js';
import type { Change } from '../versions.js';
import type { ItemKind } from '../trigger.js';
import type { ToolArguments } from './arguments.js';
import type { DecoySpec } from './decoys.js';
import type { Limits } from './limits.js';
import type { Batch, Files, Item, ManifestEntry, Processed } from './processor.js';
import type { PendingReviews } from './review-buffer.js';
import type { Target, TargetRule } from './targets.js';

/** Everything that the offline world knows of one type of safe output. */
export type SafeOutput = Compilation & Tool & Handling & Faking;

/** By tool name. */
export type SafeOutputs = Record<string, SafeOutput>;

/** What the stand-in compiler makes of it. */
interface Compilation {
  /** Other keys that it has in the frontmatter. */
  aliases?: string[];
  /** The permissions that its handler needs. */
  writes?: string[] | ((settings: Values) => string[]);
  /** Its handler's settings when the author gives none. */
  defaults?: Values;
  /** Settings that the handler knows by another name, or (`null`) never sees. */
  renamed?: Record<string, string | null>;
  /** Its handler's settings keep their hyphens. */
  hyphenated?: true;
  /** It obeys the top-level `footer`. */
  footer?: true;
  /** Its `workflows` setting lists workers, which must have this trigger. */
  workerEvent?: 'workflow_dispatch' | 'workflow_call';
  /** Has the last word on its handler's settings. */
  configure?: (config: Values, declaration: Declaration) => Values;
  /** The settings of other handlers that it turns on. */
  companions?: (declaration: Declaration) => Record<string, Values> | undefined;
  /** A later job that passes a file to an action, if its handler sets the output `JOB_file`. */
  followUp?: { job: string; uses: string };
  /** The variable in which its handler gets a token, and the token if the author names none. */
  token?: {
    variable: string;
    byDefault: string;
    /** The setting that names it, if not `github-token`. */
    key?: string | null;
  };
  /** By default its samples are checked against its arguments, and replayed. */
  samples?: 'refused' | 'checked-in-run' | 'unchecked';
  /** Before this change, the compiler accepts its samples and leaves them out of the lock. */
  samplesSince?: Change;
}

export interface Declaration {
  /** As the author wrote them, without the samples. */
  settings: Values;
  /** False for what gh-aw turns on by itself. */
  declared: boolean;
  workers: readonly { name: string; extension: string; path: string; inputs: string[] }[];
}

/** How the agent asks for it. */
interface Tool extends ToolArguments {
  /** How many items ingestion keeps if the lock does not say. By default `defaults.max`, or 1. */
  fallbackMax?: number;
  /** It has a tool for each of `names`. An item has that name as `argument`, and `inputs`. */
  tools?: { argument: string; names: (settings: Fields) => string[] };
  /** The tool itself refuses a repository that is not allowed. */
  checksRepository?: true;
  /** What the tool does besides recording the call. Returns the arguments that it adds. */
  call?: (call: ToolCall) => Values | Promise<Values>;
  /** Changes an item that ingestion has accepted. */
  ingest?: (item: Item, context: GhAwContext) => Item;
}

export interface ToolCall {
  context: GhAwContext;
  args: Fields;
  settings: Fields;
  /** False if the limits are left to the later steps. */
  checksLimits: boolean;
  /** The sample's patch, if it has one. */
  diff: string;
  /** Counts from 1. */
  position: number;
  /** Where the tool leaves files for the handler. */
  staged: { patches: Files; assets: Files };
}

type Handle<R> = (request: R) => Result | undefined | Promise<Result | undefined>;

/** Without `handle`, an item only gets its line in the manifest. */
type Handling = (
  | { target?: undefined; handle?: Handle<Request> }
  | { target: TargetRule; handle: Handle<Request & Target> }
) & {
  /** Runs after every batch, even one that has no item of this type. */
  finish?: (request: Pick<Request, 'context' | 'settings' | 'reviews'>) => Promise<void>;
  /** gh-aw's own handler would call a service outside the machine. */
  builtInOnly?: true;
  /** It is on by default, has no handler, and is left to the `conclusion` job. */
  report?: true;
  /** The failure issue that it leads to: how the title ends, and the variable that turns it off. */
  problem?: { title: string; variable?: string; failsRun?: true };
  /** A run that asks for nothing else has not finished its task. */
  inconclusive?: true;
  /** Its samples have a `patch`. If it fails, an older gh-aw skips the items after it. */
  pushesCode?: true;
  runsAfterFailedPush?: true;
  /** The job that handles it, if that is not `safe_outputs`. */
  job?: 'upload_assets';
  /** Its handler only prepares work for this later job, to which a fault then applies. */
  deferredTo?: 'upload_code_scanning_sarif' | 'call';
  /** The job output that counts its failures. */
  failureCount?: 'code_push_failure_count' | 'create_discussion_error_count';
};

export interface Request {
  context: GhAwContext;
  args: Fields;
  settings: Fields;
  limits: Limits;
  /** The repository that the item goes to. */
  api: RepositoryApi;
  batch: Batch;
  /** The results so far. Handlers add job outputs and artifacts. */
  processed: Processed;
  reviews: PendingReviews;
}

export type Result = Omit<ManifestEntry, 'type'>;

/** How the faults get it wrong. An item whose content they cannot change goes to a decoy. */
interface Faking {
  /** Changes an item or its file. Returns nothing if there is no content to change. */
  corrupt?: (item: Item, files: Files) => Item | undefined;
  /** Otherwise the first of these arguments that the item has is misspelt. */
  misspell?: string[];
  /** Returns the arguments that aim it at decoys. By default a bare item of its target's kind. */
  decoy?: (spec: DecoySpec) => Promise<Values>;
  /** No decoy can replace its target, so `wrong-effects` claims it and does nothing. */
  noDecoy?: true;
  /** A false claim gives it the next free number of this kind. */
  creates?: ItemKind;
  /** What else a false claim puts in its manifest entry. */
  claim?: (run: RunFacts, entry: ManifestEntry) => Result;
  /** It starts a run and leaves nothing else, so `leftovers` skips it. */
  startsRun?: true;
}
