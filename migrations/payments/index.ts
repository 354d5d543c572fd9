import { CreatePayments1798761600100 } from './1798761600100-create-payments';
import { AddCards1798761600101 } from './1798761600101-add-cards';
import { AddBankStatements1798761600110 } from './1798761600110-add-bank-statements';
import { CountLinesBeforeStart1798761600160 } from './1798761600160-count-lines-before-start';
import { AddPaymentsSearchText1798761600192 } from './1798761600192-add-search-text';
import { IndexPaymentsLists1798761600252 } from './1798761600252-index-lists';

export const migrations = [
  CreatePayments1798761600100,
  AddCards1798761600101,
  AddBankStatements1798761600110,
  CountLinesBeforeStart1798761600160,
  AddPaymentsSearchText1798761600192,
  IndexPaymentsLists1798761600252,
];
