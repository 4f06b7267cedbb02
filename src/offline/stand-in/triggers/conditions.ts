/** Joins the conditions that are present, pairwise from the left as gh-aw does. */
export function allOf(...conditions: (string | undefined | false)[]): string | undefined {
  const present = conditions.filter((condition) => typeof condition === 'string');
  return present.length > 0 ? present.reduce((a, b) => `(${a}) && (${b})`) : undefined;
}

export function anyOf(conditions: readonly string[]): string {
  return conditions.join(' || ');
}

export function quote(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

export function isOneOf(property: string, values: readonly string[]): string {
  return anyOf(values.map((value) => `${property} == ${quote(value)}`));
}

/** Applies `condition` to these events, and lets the others through. */
export function onlyFor(events: readonly string[], condition: string): string {
  const applies = isOneOf('github.event_name', events);
  return `(${applies}) && (${condition}) || !(${applies})`;
}
