import type { AppError } from '@adtill/kernel';
import { STATUSES } from '../http/problem';

/** A kernel error on the wire, with whatever further fields its class has. */
export interface PlainError {
  readonly name: string;
  readonly message: string;
}

export function toPlainError(error: AppError): PlainError {
  const [type] = STATUSES.find(([each]) => error instanceof each) ?? [Error];
  return Object.assign({}, error, { name: type.name, message: error.message });
}

export function fromPlainError({ message, ...fields }: PlainError): Error {
  const [type] = STATUSES.find(([{ name }]) => name === fields.name) ?? [Error];
  // Each class has a constructor of its own, which would word the message a second time.
  return Object.assign(Reflect.construct<[string], Error>(Error, [message], type), fields);
}
