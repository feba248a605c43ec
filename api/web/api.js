// The page's only way to the referee: the documented HTTP and WebSocket API.

const RECONNECT_MS = 1000;

export class Refusal extends Error {
  /** `cause` is in English. `text` is there when the server has words for it in the page's language. */
  constructor(reason, cause = "", text = null) {
    super(cause);
    this.reason = reason;
    this.text = text;
  }
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Players' names are keys in these objects, so none may be inherited, as "constructor" would be. */
const parse = (text) =>
  JSON.parse(text, (_, value) =>
    value && typeof value === "object" && !Array.isArray(value) ? Object.setPrototypeOf(value, null) : value,
  );

function refuseAsOffline() {
  throw new Refusal("offline");
}

/** Sends a Blob as it is, and any other body as JSON. Throws a Refusal. */
export async function send(method, path, body) {
  const request =
    body === undefined || body instanceof Blob
      ? { method, body }
      : { method, body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(`/api/${path}`, request).catch(refuseAsOffline);
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ error: response.statusText }));
  throw new Refusal(problem.reason, problem.error, problem.text);
}

export async function ask(method, path, body) {
  const response = await send(method, path, body);
  return response.status === 204 ? null : response.text().then(parse).catch(refuseAsOffline);
}

/** A server that goes away is no fault of the page, and the event stream tells the user of it. */
export const reportFault = (error) => error.reason === "offline" || reportError(error);

/** Follows the event stream for as long as the page is open. Messages are handled one after another. */
export function follow({ onOpen, onMessage, onLost }) {
  let handled = Promise.resolve();
  const inTurn = (work) => (handled = handled.then(work).catch(reportFault));

  function connect() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/events`);
    socket.onopen = () => inTurn(onOpen);
    socket.onmessage = ({ data }) => inTurn(() => onMessage(parse(data)));
    socket.onclose = () => {
      inTurn(onLost);
      setTimeout(connect, RECONNECT_MS);
    };
  }
  connect();
}
