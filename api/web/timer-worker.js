// Answers each message after that many milliseconds. A background tab's own timers fire once a second.

addEventListener("message", ({ data }) => setTimeout(() => postMessage(null), data));
