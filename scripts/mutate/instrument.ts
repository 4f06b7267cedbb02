import ts from 'typescript';

/** Methods whose callback decides something about each element. */
const DECIDING_METHODS = new Set(['filter', 'some', 'every', 'find']);
const LOGGING = /^(core\.(info|debug|notice|warning|error|summary)|console\.|logStagedPreview)/;
/** Properties of a handler's result that hold a message for a person. */
const MESSAGES = new Set(['error', 'reason', 'warning', 'previewInfo']);

/** Declarations, so that they are hoisted from the end of a file and no line moves. */
const HELPERS = `
var __switch;
function __decide(...args) { return (__switch ??= require("./switch.cjs")).decide(...args); }
function __step(...args) { return (__switch ??= require("./switch.cjs")).step(...args); }
`;

export type Filter = 'logging' | 'wording' | 'error path';

export interface Mutant {
  /** `FILE:LINE:COLUMN:CHANGE`. A condition is forced `true` or `false`, or a step is `skipped`. */
  id: string;
  /** The condition or the step, on one line. */
  text: string;
  /** Why it cannot change an effect or a refusal while GitHub works, if the syntax shows that. */
  filter?: Filter;
}

/**
 * Finds the mutants of a file, and wraps each place in a call to `switch.cjs`. Unlike Stryker's
 * switches, the call sees the value, and so can tell which tests a mutant would change.
 */
export function instrument(name: string, source: string): { code: string; mutants: Mutant[] } {
  const file = ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true, ts.ScriptKind.JS);
  const mutants: Mutant[] = [];
  const insertions: { at: number; text: string }[] = [];

  const visit = (node: ts.Node): void => {
    const before = transformedBy(node);
    const changes = isDecision(node) ? ['true', 'false'] : before ? ['skipped'] : [];
    if (changes.length === 0) return ts.forEachChild(node, visit);

    const { line, character } = file.getLineAndCharacterOfPosition(node.getStart());
    const place = `${name}:${line + 1}:${character + 1}`;
    const common = { text: node.getText().replace(/\s+/g, ' '), filter: filterOf(node) };
    mutants.push(...changes.map((change) => ({ id: `${place}:${change}`, ...common })));
    const text = before ? `__step("${place}", ${before}, (` : `__decide("${place}", (`;
    insertions.push({ at: node.getStart(), text });
    ts.forEachChild(node, visit);
    insertions.push({ at: node.end, text: '))' });
  };
  visit(file);

  const pieces = insertions.map(
    ({ at, text }, index) => source.slice(insertions[index - 1]?.at, at) + text,
  );
  return { code: pieces.join('') + source.slice(insertions.at(-1)?.at) + HELPERS, mutants };
}

/** The whole condition of an `if` or a `?:`, or what a callback such as that of `filter` returns. */
function isDecision(node: ts.Node): boolean {
  const { parent } = node as { parent?: ts.Node };
  if (!parent) return false;
  if (ts.isIfStatement(parent)) return parent.expression === node;
  if (ts.isConditionalExpression(parent) && parent.condition === node) return true;
  const isResult = ts.isArrowFunction(parent)
    ? parent.body === node && !ts.isBlock(node)
    : ts.isReturnStatement(parent);
  const call = isResult ? ts.findAncestor(parent, ts.isFunctionLike)?.parent : undefined;
  return (
    call !== undefined &&
    ts.isCallExpression(call) &&
    ts.isPropertyAccessExpression(call.expression) &&
    DECIDING_METHODS.has(call.expression.name.text)
  );
}

/** For the call in `text = clean(text)` or `text = text.trim()`, the name of the variable. */
function transformedBy(node: ts.Node): string | undefined {
  if (!ts.isCallExpression(node) || !ts.isBinaryExpression(node.parent)) return undefined;
  const { left, operatorToken } = node.parent;
  if (operatorToken.kind !== ts.SyntaxKind.EqualsToken || !ts.isIdentifier(left)) return undefined;
  const [receiver] = node.getText().split(/\s*\./);
  return [receiver, node.arguments[0]?.getText()].includes(left.text) ? left.text : undefined;
}

function filterOf(node: ts.Node): Filter | undefined {
  const isIn = (test: (ancestor: ts.Node) => boolean): boolean =>
    ts.findAncestor(node, test) !== undefined;
  if (isIn(ts.isCatchClause)) return 'error path';
  if (isIn(onlyLogs)) return 'logging';
  return isIn(isMessage) ? 'wording' : undefined;
}

function onlyLogs(node: ts.Node): boolean {
  if (ts.isExpressionStatement(node)) return LOGGING.test(node.getText().replace(/^await /, ''));
  if (ts.isBlock(node)) return node.statements.every(onlyLogs);
  if (!ts.isIfStatement(node)) return false;
  return onlyLogs(node.thenStatement) && (!node.elseStatement || onlyLogs(node.elseStatement));
}

function isMessage(node: ts.Node): boolean {
  return (
    ts.isThrowStatement(node) ||
    (ts.isPropertyAssignment(node) && MESSAGES.has(node.name.getText()))
  );
}
