import { Allow, Operation, READERS } from '@adtill/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { GetBooksLock } from '../application/get-books-lock';
import { LockBooks } from '../application/lock-books';
import { BooksLock } from './books-lock.dto';

@Controller('api/v1/books')
export class BooksLockController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Allow(READERS)
  @Operation('Read through which day the books are locked', { gives: BooksLock })
  async get(): Promise<BooksLock> {
    return { locked_through: await this.queries.execute(new GetBooksLock()) };
  }

  @Put()
  @Allow(['finance'])
  @Operation('Lock the books through a day, or open them again', { gives: BooksLock })
  async put(@Body() { locked_through: lockedThrough }: BooksLock): Promise<BooksLock> {
    return { locked_through: await this.commands.execute(new LockBooks({ lockedThrough })) };
  }
}
