import type { ServerResponse } from 'node:http';
import type { StripeAccount } from './account';

const escape = (text: string) =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The hosted page. A form with a card number pays, and sends the browser back. */
export function serveCheckoutPage(
  account: StripeAccount,
  id: string,
  form: { number?: string },
  response: ServerResponse,
) {
  const session = account.sessions.get(id);
  let alert = '';
  if (session?.status === 'open' && form.number) {
    const { card } = account.pay(id, { number: form.number.replaceAll(' ', '') });
    if (!card.declines)
      return void response.writeHead(303, { location: session.success_url! }).end();
    alert = `<p role="alert">${card.declines.message}</p>`;
  }
  const content =
    session?.status === 'open'
      ? `<h1>${escape(account.orders.get(id).line_items[0].price_data.product_data.name)}</h1>
         <p>${session.amount_total} in the minor units of ${session.currency}</p>${alert}
         <form method="post"><label for="n">Card number</label> <input id="n" name="number"> <button>Pay</button></form>
         <a href="${escape(session.cancel_url!)}">Back</a>`
      : '<h1>This checkout is no longer open</h1>';
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
  response.end(
    `<!doctype html><html lang="en"><title>A stand-in for Stripe</title><link rel="icon" href="data:,"><main>${content}</main>`,
  );
}
