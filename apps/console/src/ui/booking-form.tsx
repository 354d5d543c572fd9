import { Alert, Button, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useRef, type ReactNode } from 'react';
import { findBooking } from '../api/bookings';
import type { Unanswered } from '../api/unanswered';
import { formatInstant } from '../format/dates';
import { AdvertiserLine } from './advertiser-line';
import { Form, type FormProps } from './api-form';
import { closeDialog } from './dialog';
import type { Booking } from './use-booking';

const ASK_AGAIN_MS = 3_000;

interface BookingFormProps extends FormProps {
  booking: Booking;
  /** Clears the reference of the earlier try, or makes a new one. */
  onAnother: () => void;
}

/** A form that names its advertiser, and says what became of a try that got no answer. */
export function BookingForm({
  booking,
  onAnother,
  form: { submission },
  children,
  ...props
}: BookingFormProps): ReactNode {
  const { action, earlier, isInDoubt, startAnother } = booking;
  const failure = isInDoubt ? null : submission.failure;
  return (
    <Form form={{ submission: { ...submission, failure } }} onCancel={closeDialog} {...props}>
      <AdvertiserLine id={action.advertiserId} />
      {earlier && (
        <EarlierTry
          key={earlier.sentAt}
          request={earlier}
          cause={isInDoubt ? submission.failure : null}
          onAnother={() => {
            startAnother();
            onAnother();
          }}
        />
      )}
      {children}
    </Form>
  );
}

interface EarlierTryProps {
  request: Unanswered;
  /** Why the form's last send failed. */
  cause: string | null;
  onAnother: () => void;
}

function EarlierTry({ request, cause, onAnother }: EarlierTryProps): ReactNode {
  const { action, reference, sentAt } = request;
  const { data: booked } = useQuery({
    queryKey: ['booking', action, reference, sentAt],
    queryFn: () => findBooking(action, reference),
    // A request that is not booked yet may still be waiting for the advertiser's lock.
    refetchInterval: ({ state }) => (state.data ? false : ASK_AGAIN_MS),
    gcTime: 0,
  });
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  const what = `The ${action.kind} sent on ${formatInstant(sentAt)}`;
  if (booked)
    return (
      <Alert ref={element} color="teal" title="It went through">
        <Stack gap="xs" align="flex-start">
          <Text size="sm" className="wraps">
            {what} got no answer. {booked} is booked as {reference}, and sending it again adds
            nothing.
          </Text>
          {action.kind !== 'reissue' && (
            <Button variant="default" size="xs" onClick={onAnother}>
              Enter another {action.kind}
            </Button>
          )}
        </Stack>
      </Alert>
    );
  const title = booked === null ? 'Nothing is booked so far' : 'Finding out what happened';
  return (
    <Alert ref={element} color="yellow" title={title} className="wraps">
      {cause ?? `${what} got no answer.`} It is safe to send it again as {reference}, which counts
      once.
    </Alert>
  );
}
