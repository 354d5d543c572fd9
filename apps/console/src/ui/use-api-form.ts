import { useForm, type FormRulesRecord, type UseFormReturnType } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { uuidv7 } from 'uuidv7';
import { ApiError, asSentence, codeOf, mayHaveWorked, messageOf, pathOf } from '../api/api-error';
import { refreshAll } from '../api/query-client';
import { notifyDone, notifyFailed, notifyUnchanged } from '../api/use-action';
import { inScreenWords } from '../api/wording';
import { closeDialog, useIsOnScreen } from './dialog';

interface Attempt<Values> {
  /** For a route that takes one. It stays the same while the form is open. */
  header: { 'Idempotency-Key': string };
  /** What earlier tries sent without getting an answer, the latest first. Any of them may have been saved. */
  unanswered: readonly Values[];
}

type Questions = (string | false | null | undefined)[];

export interface ApiFormOptions<Values extends Record<string, unknown>, Result> {
  /** Named as in the request's body, so that the API's errors find their fields. */
  initialValues: Values;
  validate?: FormRulesRecord<Values>;
  /** Questions about values that are allowed but unusual. Nothing is sent until they are answered. */
  ask?: (values: Values) => Questions | Promise<Questions>;
  submit: (values: Values, attempt: Attempt<Values>) => Promise<Result>;
  done?: string;
  /** Once the form is closed, it runs only if it has the outcome to tell, which is when there is no `done`. */
  onDone?: (result: Result) => unknown;
  /** The field beside which a conflict belongs, by its code. */
  conflicts?: Record<string, string>;
}

export interface Submission {
  onSubmit: ReturnType<UseFormReturnType<Record<string, unknown>>['onSubmit']>;
  isPending: boolean;
  /** What went wrong and belongs to no field. */
  failure: string | null;
  refusals: number;
  questions: string[];
  isConfirmed: boolean;
  setConfirmed: (isConfirmed: boolean) => void;
}

export type ApiForm<Values extends Record<string, unknown>> = UseFormReturnType<Values> & {
  submission: Submission;
};

const SAVED_EARLIER =
  'It was saved at your first try, without what you changed after that. Edit it to make those changes.';

/** Mantine's form, sent to the API. Each `errors[].pointer` of a refusal lands beside its field. */
export function useApiForm<Values extends Record<string, unknown>, Result>(
  options: ApiFormOptions<Values, Result>,
): ApiForm<Values> {
  const { initialValues, validate, ask, submit, done, onDone, conflicts } = options;
  const [failure, setFailure] = useState<string | null>(null);
  const [refusals, setRefusals] = useState(0);
  const [questions, setQuestions] = useState<string[]>([]);
  const [isConfirmed, setConfirmed] = useState(false);
  const [idempotencyKey] = useState(uuidv7);
  const [unanswered, setUnanswered] = useState<Values[]>([]);
  const form = useForm<Values>({ initialValues, validate, onValuesChange: () => setQuestions([]) });
  const isOnScreen = useIsOnScreen();

  const showErrors = (error: Error): void => {
    const problem = error instanceof ApiError ? error.problem : null;
    const conflicting = problem && conflicts?.[problem.code];
    const errors = conflicting
      ? [{ path: conflicting, detail: messageOf(error) }]
      : (problem?.errors ?? []).map(({ pointer, detail }) => ({
          path: pathOf(pointer),
          detail: asSentence(inScreenWords(detail)),
        }));
    const placed = errors.filter(({ path }) => form.getInputNode(path));
    form.setErrors(Object.fromEntries(placed.map(({ path, detail }) => [path, detail])));
    if (errors.length === 0 || placed.length < errors.length) setFailure(messageOf(error));
    setRefusals((count) => count + 1);
  };

  const mustAsk = async (values: Values): Promise<boolean> => {
    const open = ((await ask?.(values)) ?? []).filter((each) => typeof each === 'string');
    if (open.every((question) => isConfirmed && questions.includes(question))) return false;
    if (!isOnScreen())
      throw new Error(`Nothing was saved, as it had a question. ${open.join(' ')}`);
    setQuestions(open);
    setConfirmed(false);
    setRefusals((count) => count + 1);
    return true;
  };

  /** A key that is refused for other values belongs to an earlier try, which gets its answer when it is repeated. */
  const send = async (
    values: Values,
    earlier = unanswered,
  ): Promise<{ result: Result; sent: Values }> => {
    try {
      const header = { 'Idempotency-Key': idempotencyKey };
      return { result: await submit(values, { header, unanswered }), sent: values };
    } catch (error) {
      const [last, ...rest] = earlier;
      if (last && codeOf(error) === 'idempotency_key_reused') return send(last, rest);
      if (mayHaveWorked(error)) setUnanswered((all) => [values, ...all]);
      throw error;
    }
  };

  const { mutate, isPending } = useMutation({
    mutationFn: async (values: Values) => ((await mustAsk(values)) ? null : send(values)),
    onError: (error) => {
      if (isOnScreen()) showErrors(error);
      else notifyFailed(new Error(`The form that you closed: ${messageOf(error)}`));
      // A page that hid a change that was made would invite a second one.
      if (mayHaveWorked(error)) void refreshAll();
    },
    onSuccess: async (outcome, values) => {
      if (!outcome) return;
      const wasOpen = isOnScreen();
      setUnanswered([]);
      setQuestions([]);
      if (outcome.sent !== values) notifyUnchanged(SAVED_EARLIER);
      else if (done) notifyDone(done);
      await refreshAll();
      const isNeeded = onDone === closeDialog ? isOnScreen() : wasOpen || !done;
      if (isNeeded) await onDone?.(outcome.result);
    },
  });
  const onSubmit = form.onSubmit(
    (values) => {
      setFailure(null);
      if (!isPending) mutate(values);
    },
    () => setRefusals((count) => count + 1),
  );
  return {
    ...form,
    submission: { onSubmit, isPending, failure, refusals, questions, isConfirmed, setConfirmed },
  };
}
