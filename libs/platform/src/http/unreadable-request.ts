import type { Socket } from 'node:net';
import { HttpException } from '@nestjs/common';
import { toProblem } from './problem';

const STATUSES: Readonly<Record<string, number>> = {
  ERR_HTTP_REQUEST_TIMEOUT: 408,
  HPE_HEADER_OVERFLOW: 431,
};

/** Node's HTTP parser gave up, so there is no reply to send a problem through: only the socket. */
export function refuseUnreadableRequest(error: Error & { code: string }, socket: Socket): void {
  if (socket.writable) {
    const detail = `The request cannot be read as HTTP: ${error.message}`;
    const problem = toProblem(new HttpException(detail, STATUSES[error.code] ?? 400));
    const body = JSON.stringify(problem);
    const head = [
      `HTTP/1.1 ${problem.status} ${problem.title}`,
      'Content-Type: application/problem+json',
      `Content-Length: ${Buffer.byteLength(body)}`,
      'Connection: close',
    ];
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
  }
  socket.destroy();
}
