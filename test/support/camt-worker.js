// Jest does not compile what a worker thread loads, so it names this file in the worker's place.
require('tsx/cjs');

module.exports = require('../../libs/payments/src/bank/presentation/files/camt.worker');
