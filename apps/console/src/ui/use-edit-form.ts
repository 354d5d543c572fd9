import { useState } from 'react';
import { statusOf } from '../api/api-error';
import { ifMatch } from '../api/client';
import { changedFields, changedPaths, isHeldBy, mergeEdits, valueAt } from './edits';
import { useApiForm, type ApiForm, type ApiFormOptions } from './use-api-form';

interface EditFormOptions<Saved, Values extends Record<string, unknown>, Body> extends Omit<
  ApiFormOptions<Values, Saved>,
  'initialValues' | 'submit'
> {
  /** As it was when the form opened. */
  record: Saved;
  /** Reads it afresh, after a conflict. */
  read: () => Promise<Saved>;
  toValues: (record: Saved) => Values;
  /** The whole body. The fields that are as they were are taken out of it. */
  toBody: (values: Values, record: Saved) => Body;
  save: (changes: Partial<Body>, header: { 'If-Match': string }) => Promise<Saved>;
}

const SAVED_IN_PART =
  'Your earlier try was saved, without what you changed after it. Check the whole form and save again.';

/**
 * A form that edits a record. It sends only what changed, with the record's version. If the
 * version is out of date, it tells its own unanswered try from somebody else's change.
 */
export function useEditForm<
  Saved extends { version: number },
  Values extends Record<string, unknown>,
  Body extends object,
>(options: EditFormOptions<Saved, Values, Body>): ApiForm<Values> & { record: Saved } {
  const { record, read, toValues, toBody, save, ...rest } = options;
  const [base, setBase] = useState(record);
  const changesTo = (saved: Saved, values: Values): Partial<Body> =>
    changedFields(toBody(toValues(saved), saved), toBody(values, saved));

  const submit = async (typed: Values, unanswered: readonly Values[]): Promise<Saved> => {
    try {
      return await save(changesTo(base, typed), ifMatch(base));
    } catch (error) {
      if (statusOf(error) !== 412) throw error;
    }
    const current = await read();
    const own = unanswered.find((sent) => isHeldBy(current, changesTo(base, sent)));
    const before = own ?? toValues(base);
    if (own && changedPaths(own, typed).length === 0) return current;

    const theirs = toValues(current);
    const merged = mergeEdits(before, typed, theirs);
    setBase(current);
    form.setValues(merged);
    const isOnlyOwn = !!own && current.version === base.version + 1;
    const changed = changedPaths(before, theirs).filter(
      (path) => !isHeldBy(valueAt(theirs, path), valueAt(typed, path)),
    );
    // A saved change can empty or reset other fields, and nobody has seen the form like that.
    if (isOnlyOwn && !isHeldBy(merged, typed)) throw new Error(SAVED_IN_PART);
    if (isOnlyOwn || changed.length === 0)
      return save(changesTo(current, merged), ifMatch(current));
    const mine = changedPaths(before, typed);
    const fields = changed.flatMap((path) => {
      const label = labelOf(form.getInputNode(path));
      const value = valueAt(theirs, path);
      if (!label || !mine.includes(path) || typeof value !== 'string') return label ?? [];
      return `${label} (to ${value === '' ? 'nothing' : `“${value}”`}, which yours would replace)`;
    });
    // The server may have filled in what an unanswered try left blank.
    const who =
      unanswered.length > 0 && !own ? 'your earlier try or somebody else' : 'somebody else';
    throw new Error(
      `Nothing was saved, because ${who} has changed ${LIST.format(fields) || 'this'} since you opened the form. It now has their changes and yours. Check it and save again.`,
    );
  };

  const form: ApiForm<Values> = useApiForm({
    ...rest,
    initialValues: toValues(base),
    submit: async (typed, { unanswered }) => {
      const saved = await submit(typed, unanswered);
      setBase(saved);
      // What was typed while it saved stays.
      form.setValues(mergeEdits(typed, form.getValues(), toValues(saved)));
      return saved;
    },
  });
  return { ...form, record: base };
}

const LIST = new Intl.ListFormat('en-GB');

function labelOf(field: HTMLElement | null): string | undefined {
  const label = field?.closest('.mantine-InputWrapper-root, .mantine-Checkbox-root');
  return label?.querySelector('label, [id$=-label]')?.textContent.replace(/ \*$/, '');
}
