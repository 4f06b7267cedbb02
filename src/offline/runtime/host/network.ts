import { Socket, type TcpSocketConnectOpts } from 'node:net';

type Destination = Partial<TcpSocketConnectOpts> & { path?: string };

/** Lets this process connect to one address only. `fetch`, `http` and `tls` all come through here. */
export function confineTo(origin: URL): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is applied to a socket below
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (this: Socket, ...args: unknown[]): Socket {
    const address = addressIn(args);
    if (address === origin.host) return Reflect.apply(connect, this, args) as Socket;
    const refusal = new Error(`A rehearsal may reach only ${origin.host}, and not ${address}.`);
    // As after any other failure to connect, the caller first gets to listen and to write.
    this.cork();
    process.nextTick(() => this.destroy(refusal));
    return this;
  };
}

function addressIn(args: unknown[]): string {
  // `net.connect` passes its arguments on as one array.
  const [first, second] = args.flat();
  if (typeof first !== 'object' || !first) {
    return `${typeof second === 'string' ? second : 'localhost'}:${String(first)}`;
  }
  const { path, host = 'localhost', port } = first as Destination;
  return [path].find(Boolean) ?? `${host}:${String(port)}`;
}
