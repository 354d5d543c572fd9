import type { Provider } from '@nestjs/common';
import { BookChecks } from '../application/verification/book-checks';
import { VerifyBooksHandler } from '../application/verification/verify-books';
import { PgBookChecks } from '../store/verification/pg-book-checks';

export const verificationProviders: Provider[] = [
  { provide: BookChecks, useClass: PgBookChecks },
  VerifyBooksHandler,
];
