// Imported only once cards are used, because the library takes a quarter of a second to load.
export { default as Stripe } from 'stripe';
