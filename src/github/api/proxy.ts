import { HttpClient } from '@actions/http-client';
import { fetch } from 'undici';
import type { Dispatcher, RequestInit } from 'undici';

/** A `fetch` that follows HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Node's own does not. */
export function proxyAwareFetch(apiUrl: string): (url: string, init: RequestInit) => unknown {
  const openProxy = (): Dispatcher | undefined => new HttpClient().getAgentDispatcher(apiUrl);
  let proxy = openProxy();
  return async (url, init) => {
    const dispatcher = proxy;
    // Undici loses a request whose connection closes as it opens. The request's timeout ends that,
    // but does not keep Node running until then, and this timer does.
    const keepRunning = setInterval(() => undefined, 60_000);
    try {
      return await fetch(url, { ...init, dispatcher });
    } finally {
      clearInterval(keepRunning);
      // Undici redials a proxy that hangs up, even after the timeout, so the run would never end.
      if (init.signal?.aborted && dispatcher === proxy) {
        proxy = openProxy();
        void dispatcher?.destroy();
      }
    }
  };
}
