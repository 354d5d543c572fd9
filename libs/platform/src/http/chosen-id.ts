/** For a request whose answer holds a secret, and so cannot be kept for a repeat. */
export const CHOSEN_ID = {
  optional: true,
  description:
    'A new UUID of your own, by which to find the record if the answer is lost. Lists go by id, so use version 7.',
};
