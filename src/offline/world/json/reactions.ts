import type { Reaction } from '../model.js';
import type { World } from '../world.js';
import { userJson } from './accounts.js';
import { timestamp, type Json } from './values.js';

export const REACTIONS = [
  '+1',
  '-1',
  'laugh',
  'confused',
  'heart',
  'hooray',
  'rocket',
  'eyes',
] as const;

export function reactionsJson(subjectUrl: string, reactions: readonly Reaction[]): Json {
  const count = (content: string): number =>
    reactions.filter((one) => one.content === content).length;
  return {
    url: `${subjectUrl}/reactions`,
    total_count: reactions.length,
    ...Object.fromEntries(REACTIONS.map((content) => [content, count(content)])),
  };
}

export function reactionJson(
  world: World,
  { id, nodeId, user, content, createdAt }: Reaction,
): Json {
  return {
    id,
    node_id: nodeId,
    user: userJson(world, user),
    content,
    created_at: timestamp(createdAt),
  };
}
