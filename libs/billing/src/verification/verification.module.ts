import { Module } from '@nestjs/common';
import { BookChecks } from './application/book-checks';
import { VerifyBooksHandler } from './application/verify-books';
import { PgBookChecks } from './store/pg-book-checks';

/** Works every total out again, for `adtill verify`. */
@Module({
  providers: [{ provide: BookChecks, useClass: PgBookChecks }, VerifyBooksHandler],
})
export class VerificationModule {}
