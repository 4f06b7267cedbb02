import { data, type Expr } from '@actions/expressions';
import * as ast from '@actions/expressions/ast';
import { operandsJoinedBy, parseCondition } from '../expressions.js';

/** An expression without its braces, and with one way of spacing it. */
export function conditionOf(text: string): string {
  const source = text.trim().replace(/^\$\{\{((?:(?!\}\})[^])*)\}\}$/, '$1');
  const spaced = (code: string): string =>
    code
      .replace(/\s+/g, ' ')
      .replace(/ ?([()[\]!,]) ?/g, '$1')
      .replace(/ ?(&&|\|\||[=!<>]=|[<>]) ?/g, ' $1 ')
      .replaceAll(',', ', ');
  const parts = source.trim().split(/('[^']*')/);
  return parts.map((part, index) => (index % 2 ? part : spaced(part))).join('');
}

/** All that an `if:` requires. Needless parentheses and the order of operands do not change it. */
export function termsOf(condition: string): string[] {
  const expression = parseCondition(condition);
  if (!expression) return [conditionOf(condition)];
  return operandsJoinedBy('&&', expression).map(printTest).sort();
}

/** Where only truth counts, operands can be sorted. Elsewhere `a || b` gives the first that is set. */
function printTest(expression: Expr): string {
  if (!(expression instanceof ast.Logical)) return print(expression);
  const { lexeme } = expression.operator;
  return `(${operandsJoinedBy(lexeme, expression).map(printTest).sort().join(` ${lexeme} `)})`;
}

function print(expression: Expr): string {
  if (expression instanceof ast.Grouping) return print(expression.group);
  if (expression instanceof ast.Unary) return `!${printOperand(expression.expr)}`;
  if (expression instanceof ast.Logical) {
    return `(${expression.args.map(print).join(` ${expression.operator.lexeme} `)})`;
  }
  if (expression instanceof ast.Binary) {
    const { left, operator, right } = expression;
    const isReversed = /^[=!]=$/.test(operator.lexeme) && left instanceof ast.Literal;
    const operands = isReversed ? [right, left] : [left, right];
    return operands.map(printOperand).join(` ${operator.lexeme} `);
  }
  if (expression instanceof ast.FunctionCall) {
    return `${expression.functionName.lexeme}(${expression.args.map(print).join(', ')})`;
  }
  if (expression instanceof ast.IndexAccess) {
    const index = print(expression.index);
    const key = expression.index instanceof ast.Star ? '*' : /^'([\w-]+)'$/.exec(index)?.[1];
    return printOperand(expression.expr) + (key ? `.${key}` : `[${index}]`);
  }
  if (expression instanceof ast.Literal) return printLiteral(expression.literal);
  return expression instanceof ast.ContextAccess ? expression.name.lexeme : '*';
}

function printOperand(expression: Expr): string {
  if (expression instanceof ast.Grouping) return printOperand(expression.group);
  return expression instanceof ast.Binary ? `(${print(expression)})` : print(expression);
}

function printLiteral(literal: data.ExpressionData): string {
  const text = literal.coerceString();
  if (literal instanceof data.StringData) return `'${text.replaceAll("'", "''")}'`;
  return text || 'null';
}
