/**
 * Collects single calls into batches. The first call starts `wait`, and all calls made until it
 * ends are passed to `answer` together, in order.
 */
export function batched<Question, Answer>(
  wait: (soFar: readonly Question[]) => Promise<unknown>,
  answer: (questions: Question[]) => Promise<(Answer | Promise<Answer>)[]>,
): (question: Question) => Promise<Answer> {
  let open: { questions: Question[]; answers: ReturnType<typeof answer> } | undefined;
  const begin = (): NonNullable<typeof open> => {
    const questions: Question[] = [];
    const closed = wait(questions).finally(() => (open = undefined));
    return { questions, answers: closed.then(() => answer(questions)) };
  };
  return async (question) => {
    const { questions, answers } = (open ??= begin());
    const index = questions.push(question) - 1;
    return (await answers)[index] as Answer | Promise<Answer>;
  };
}
