import { Lexer, Parser, type Expr } from '@actions/expressions';
import { TokenType } from '@actions/expressions/lexer';
import { messageOf } from '../../util/errors.js';
import { recently } from '../../util/lru.js';

const CONTEXTS = [
  'env',
  'github',
  'inputs',
  'job',
  'jobs',
  'matrix',
  'needs',
  'runner',
  'secrets',
  'steps',
  'strategy',
  'vars',
];

export const STATUS_FUNCTIONS = ['always', 'cancelled', 'failure', 'success'] as const;

const FUNCTIONS = [
  ...STATUS_FUNCTIONS.map((name) => ({ name, minArgs: 0, maxArgs: 0 })),
  { name: 'hashFiles', minArgs: 1, maxArgs: 255 },
];

/** A `}}` inside a string literal does not end the expression. */
const EMBEDDED = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/;

export interface Expression {
  tree: Expr;
  /** The contexts and functions that it uses, in lower case. */
  uses: ReadonlySet<string>;
}

/** Literal text and the expressions between it. */
type Template = readonly (string | Expression)[];

// Locks repeat the same few hundred expressions.
const parseExpression = recently(500, parse);

export function parseTemplate(text: string): Template {
  if (!text.includes('${{')) return [text];
  return text
    .split(EMBEDDED)
    .map((part, index) => {
      if (index % 2 === 1) return parseExpression(part.trim());
      if (part.includes('${{')) throw new Error('The expression is not closed.');
      return part;
    })
    .filter((part) => part !== '');
}

/** In an `if:` the braces are optional. With text around them it is a string, and so true. */
export function parseCondition(text: string): Template {
  if (text.includes('${{')) return parseTemplate(text.trim());
  return [parseExpression(text.trim() || 'success()')];
}

function parse(source: string): Expression {
  try {
    if (!source) throw new Error('An expression was expected');
    const { tokens } = new Lexer(source).lex();
    const names = tokens.filter(
      ({ type }, index) =>
        type === TokenType.IDENTIFIER && tokens[index - 1]?.type !== TokenType.DOT,
    );
    return {
      tree: new Parser(tokens, CONTEXTS, FUNCTIONS).parse(),
      uses: new Set(names.map(({ lexeme }) => lexeme.toLowerCase())),
    };
  } catch (error) {
    throw new Error(`${messageOf(error)}. Located within expression: ${source}`, { cause: error });
  }
}
