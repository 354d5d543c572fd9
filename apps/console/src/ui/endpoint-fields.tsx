import { SimpleGrid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { orNull } from './api-form';

type Endpoint = Schemas['ElectronicAddress'];

export function toTypedEndpoint(endpoint: Endpoint | null | undefined): Endpoint {
  return endpoint ?? { scheme: '', id: '' };
}

export function toEndpoint(typed: Endpoint): Endpoint | null {
  return (orNull(typed.scheme) ?? orNull(typed.id)) ? typed : null;
}

export function formatEndpoint(endpoint: Endpoint | null): string | null {
  return endpoint && `${endpoint.scheme}:${endpoint.id}`;
}

/** For a form whose values have an `endpoint`. */
export function EndpointFields({
  inputProps,
}: {
  inputProps: UseFormReturnType<{ endpoint: Endpoint }>['getInputProps'];
}): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, xs: 2 }}>
      <TextInput
        label="E-invoice address"
        placeholder="Optional"
        description="Peppol and XRechnung need it."
        {...inputProps('endpoint.id')}
      />
      <TextInput
        label="Its scheme"
        description="Such as 9930, or EM for email."
        {...inputProps('endpoint.scheme')}
      />
    </SimpleGrid>
  );
}
