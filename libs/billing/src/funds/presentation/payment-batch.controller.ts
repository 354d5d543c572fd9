import { isRefusal } from '@adtill/kernel';
import { Allow, Operation, parseRequest } from '@adtill/platform';
import { Body, Controller, Post } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { RecordPayment } from '../application/record-payment';
import {
  BatchPaymentRequest,
  PaymentBatchRequest,
  PaymentBatchResponse,
  showEntered,
  showRejected,
  type PaymentResultResponse,
} from './payment-batch.dto';

@Controller('api/v1/payments')
export class PaymentBatchController {
  constructor(private readonly commands: CommandBus) {}

  /** Each payment commits alone, so that no account is locked, and its ads held up, for the whole batch. */
  @Post('batch')
  @Allow(['finance'])
  @Operation('Record many payments, such as what was withheld from payouts', {
    gives: PaymentBatchResponse,
  })
  async record(@Body() body: PaymentBatchRequest): Promise<PaymentBatchResponse> {
    const results = [];
    for (const sent of body.payments)
      results.push(await this.recordOne(sent, body.reject_overpayments ?? false));
    return { results };
  }

  private async recordOne(
    sent: unknown,
    rejectOverpayment: boolean,
  ): Promise<PaymentResultResponse> {
    try {
      const input = (await parseRequest(BatchPaymentRequest, sent)).toInput();
      return showEntered(
        await this.commands.execute(new RecordPayment({ ...input, rejectOverpayment })),
      );
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return showRejected(error);
    }
  }
}
