// A loopback proxy that answers for every host and never dials out, so pages keep their real URLs.

import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo, Socket } from "node:net";
import { generate } from "selfsigned";

export interface MockResponse {
  body: string | Uint8Array;
  status?: number;
  headers?: Record<string, string>;
}

/** A promise holds the answer back. */
type ResponseSource = MockResponse | string | Promise<MockResponse | string>;
type Responder = (url: URL, headers: IncomingHttpHeaders) => ResponseSource;

interface Request {
  url: string;
  time: number;
  headers: IncomingHttpHeaders;
}

export interface LoopbackProxy {
  port: number;
  /** Lets Chromium trust this one certificate. */
  keyHash: string;
  /** Every request, in order. */
  log: Request[];
  /** Their URLs. */
  readonly requests: string[];
  /** The hosts that the browser connected to for https, whether or not it then asked for anything. */
  tunnels: string[];
  /** Answers `url` from now on. Anything not served gets an empty 204. */
  serve(url: string, response: ResponseSource): void;
  /** Answers whatever else is asked of the host. */
  serveHost(host: string, responder: Responder): void;
  close(): void;
}

/** Without the scheme, since browsers upgrade some hosts to https by themselves. */
const getRouteKey = (url: string): string => url.replace(/^https?:|#.*/g, "");

export async function startProxy(): Promise<LoopbackProxy> {
  const { private: key, cert } = await generate([{ name: "commonName", value: "localhost" }], {
    algorithm: "sha256",
  });
  const responses = new Map<string, ResponseSource>();
  const responders = new Map<string, Responder>();
  const log: Request[] = [];
  const respond = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    // Plain requests carry their whole URL; tunnelled ones only the path.
    const url = request.url?.startsWith("/")
      ? `https://${request.headers.host}${request.url}`
      : (request.url ?? "");
    log.push({ url, time: Date.now(), headers: request.headers });
    const given = await (responses.get(getRouteKey(url)) ??
      responses.get(getRouteKey(url).replace(/\?.*/, "")) ??
      responders.get(request.headers.host ?? "")?.(new URL(url), request.headers));
    const answer = typeof given === "string" ? { body: given } : given;
    const headers = {
      "content-type": "text/html; charset=utf-8",
      "cache-control": "no-cache",
      ...answer?.headers,
    };
    response.writeHead(answer ? (answer.status ?? 200) : 204, headers).end(answer?.body);
  };

  const tunnels: string[] = [];
  const sockets = new Set<Socket>();
  const tls = createTlsServer({ key, cert }, respond);
  const server = createServer(respond)
    .on("connection", (socket) => {
      sockets.add(
        socket.on("close", () => sockets.delete(socket)).on("error", () => socket.destroy()),
      );
    })
    .on("connect", ({ url = "" }, socket) => {
      tunnels.push(url.replace(/:\d+$/, ""));
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      tls.emit("connection", socket);
    })
    .listen(0, "127.0.0.1");
  await once(server, "listening");

  const publicKey = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
  return {
    port: (server.address() as AddressInfo).port,
    keyHash: createHash("sha256").update(publicKey).digest("base64"),
    log,
    tunnels,
    get requests() {
      return log.map(({ url }) => url);
    },
    serveHost: (host, responder) => void responders.set(host, responder),
    serve(url, response) {
      responses.set(getRouteKey(new URL(url).href), response);
    },
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
