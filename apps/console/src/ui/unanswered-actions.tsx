import { notifications } from '@mantine/notifications';
import { useEffect } from 'react';
import { findBooking } from '../api/bookings';
import { api, bodyOf } from '../api/client';
import { isUnanswered, keepUnanswered, listUnanswered, type Unanswered } from '../api/unanswered';
import { useMay } from '../session/session';

/** Says what became of the requests that a reload or a closed tab left without an answer. */
export function UnansweredActions(): null {
  const { moveMoney } = useMay();
  useEffect(() => {
    if (moveMoney)
      listUnanswered()
        .filter(({ isReported }) => !isReported)
        .forEach(reportOutcome);
  }, [moveMoney]);
  return null;
}

/** For a request whose form is gone. If this fails too, its next form or the next load asks again. */
export function reportOutcome(request: Unanswered): void {
  const { action, reference } = request;
  const params = { path: { advertiser_id: action.advertiserId } };
  Promise.all([
    findBooking(action, reference),
    bodyOf(api.GET('/api/v1/advertisers/{advertiser_id}', { params })),
  ]).then(
    ([booking, { name }]) => {
      if (!isUnanswered(request)) return;
      keepUnanswered({ ...request, isReported: true });
      notifications.show({
        id: `${action.kind} ${reference}`,
        title: `Your ${action.kind} for ${name} got no answer`,
        message: booking
          ? `It went through. ${booking} is booked as ${reference}.`
          : `Nothing is booked as ${reference} so far. If you enter it again, it counts once.`,
        color: booking ? 'teal' : 'yellow',
        autoClose: false,
        closeButtonProps: { 'aria-label': 'Dismiss' },
      });
    },
    () => null,
  );
}
