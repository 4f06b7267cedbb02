import { data, Evaluator, Lexer, Parser, type Expr } from '@actions/expressions';
import * as ast from '@actions/expressions/ast';
import { truthy } from '@actions/expressions/result';
import { UNKNOWN } from '../model/workflow.js';
import { recently } from '../util/lru.js';
import { mapTexts } from '../util/map-texts.js';
import { isMapping, type Mapping } from '../util/values.js';

/** What we know of a run's contexts. A missing key is unknown; `null` is known to be absent. */
export type Context = Mapping;

const CONTEXTS = 'github inputs vars secrets env needs steps job jobs runner strategy matrix';
const STATUS_FUNCTIONS = ['always', 'success', 'failure', 'cancelled'];
const PLACEHOLDER = /\$\{\{((?:'[^']*'|(?!\$\{\{)[^'])*?)\}\}/g;

const parseExpression = recently(500, (source): Expr | undefined => {
  const functions = STATUS_FUNCTIONS.map((name) => ({ name, minArgs: 0, maxArgs: 0 }));
  try {
    return new Parser(new Lexer(source).lex().tokens, CONTEXTS.split(' '), functions).parse();
  } catch {
    // Reporting an invalid expression is left to the compiler and to Actions.
    return undefined;
  }
});

/** An `if:` may come with or without its braces. */
export function parseCondition(condition: string): Expr | undefined {
  return parseExpression(condition.trim().replace(/^\$\{\{([^]*)\}\}$/, '$1'));
}

export function expressionsIn(text: string): Expr[] {
  if (!text.includes('${{')) return [];
  return [...text.matchAll(PLACEHOLDER)].flatMap(
    ([, source = '']) => parseExpression(source) ?? [],
  );
}

/** Fills in every `${{ }}` in the strings of a mapping, however deep. */
export function interpolate(mapping: Mapping, context: Context): Mapping {
  const fill = (_: string, source: string): string => {
    const expression = parseExpression(source);
    return (expression && evaluate(expression, context)?.coerceString()) ?? UNKNOWN;
  };
  return mapTexts(mapping, (text) => text.replace(PLACEHOLDER, fill));
}

/**
 * Evaluates a condition, or returns undefined if it depends on something unknown. `assume` can give
 * the result of a comparison in place of the context.
 */
export function decide(
  expression: Expr | undefined,
  context: Context,
  assume?: (comparison: Expr) => boolean | undefined,
): boolean | undefined {
  if (!expression) return undefined;
  if (expression instanceof ast.Grouping) return decide(expression.group, context, assume);
  if (expression instanceof ast.Unary) {
    const operand = decide(expression.expr, context, assume);
    return operand === undefined ? undefined : !operand;
  }
  if (expression instanceof ast.Logical) {
    const decisive = expression.operator.lexeme === '||';
    const operands = expression.args.map((operand) => decide(operand, context, assume));
    if (operands.includes(decisive)) return decisive;
    return operands.includes(undefined) ? undefined : !decisive;
  }
  const assumed = assume?.(expression);
  if (assumed !== undefined) return assumed;
  const value = evaluate(expression, context);
  return value && truthy(value);
}

/** Undefined if it depends on something unknown. */
export function evaluate(expression: Expr, context: Context): data.ExpressionData | undefined {
  if (!pathsIn(expression).every((path) => isKnown(path, context))) return undefined;
  try {
    const contexts = JSON.parse(JSON.stringify(context), data.reviver) as data.Dictionary;
    return new Evaluator(expression, contexts).evaluate();
  } catch {
    return undefined;
  }
}

function isKnown(path: string, context: Context): boolean {
  let value: unknown = context;
  for (const key of path.split('.')) {
    if (!isMapping(value)) break;
    value = Object.entries(value).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
  }
  return value !== undefined && value !== UNKNOWN;
}

/** Returns a path such as `github.event.issue.labels.*.name`, if the expression is just that. */
export function pathOf(expression: Expr): string | undefined {
  if (expression instanceof ast.ContextAccess) return expression.name.lexeme;
  if (!(expression instanceof ast.IndexAccess)) return undefined;
  const { expr, index } = expression;
  const key = index instanceof ast.Star ? '*' : literalOf(index);
  const parent = pathOf(expr);
  return parent === undefined || key === undefined ? undefined : `${parent}.${key}`;
}

export function literalOf(expression: Expr): string | undefined {
  return expression instanceof ast.Literal ? expression.literal.coerceString() : undefined;
}

export function pathsIn(expression: Expr): string[] {
  const path = pathOf(expression);
  return path === undefined ? operandsOf(expression).flatMap(pathsIn) : [path];
}

export function operandsOf(expression: Expr): Expr[] {
  if (expression instanceof ast.Grouping) return [expression.group];
  if (expression instanceof ast.Unary) return [expression.expr];
  if (expression instanceof ast.Binary) return [expression.left, expression.right];
  if (expression instanceof ast.IndexAccess) return [expression.expr, expression.index];
  if (expression instanceof ast.Logical) return expression.args;
  return expression instanceof ast.FunctionCall ? expression.args : [];
}

export function operandsJoinedBy(operator: string, expression: Expr): Expr[] {
  if (expression instanceof ast.Grouping) return operandsJoinedBy(operator, expression.group);
  const isJoined = expression instanceof ast.Logical && expression.operator.lexeme === operator;
  return isJoined
    ? expression.args.flatMap((one) => operandsJoinedBy(operator, one))
    : [expression];
}
