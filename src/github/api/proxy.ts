import { HttpClient } from '@actions/http-client';
import { fetch } from 'undici';
import type { RequestInit } from 'undici';

/** A `fetch` that follows HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which Node's own does not. */
export function proxyAwareFetch(apiUrl: string): (url: string, init: RequestInit) => unknown {
  const dispatcher = new HttpClient().getAgentDispatcher(apiUrl);
  return (url, init) => {
    // Undici loses a request whose connection closes as it opens. The request's timeout ends that,
    // but does not keep Node running until then, and this timer does.
    const keepRunning = setInterval(() => undefined, 60_000);
    return fetch(url, { ...init, dispatcher }).finally(() => clearInterval(keepRunning));
  };
}
