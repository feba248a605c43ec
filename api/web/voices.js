// Chooses the browser's voice for a language.

// Apple lists its sound effects as voices, and first. Safari names them in `voiceURI`, Chrome only in `name`.
const NOVELTY = new RegExp(
  "(^|synthesis\\.voice\\.)(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good ?News|Hysterical|" +
    "Jester|Junior|Kathy|(Pipe )?Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)\\b",
  "i",
);
// Its cartoon characters speak every language, and are the last resort.
const CHARACTER = /\.eloquence\.|^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley)\b/;
// Its plain English voices, for a Mac that translates the names of the others.
const PLAIN = /^(Samantha|Daniel)\b/;

const isA = (kind, { name = "", voiceURI = "" }) => kind.test(name) || kind.test(voiceURI);

/** Undefined if there is none. Safari calls every voice the default. */
export function voiceFor(language, voices) {
  // Any other voice would send the players' names and cards to its maker.
  const local = voices.filter(({ localService }) => localService);
  const fitting = local.filter((one) => one.lang.startsWith(language) && !isA(NOVELTY, one));
  const rank = (one) =>
    8 * !isA(CHARACTER, one) +
    4 * Boolean(one.default) +
    2 * navigator.languages.includes(one.lang) +
    isA(PLAIN, one);
  return fitting.sort((first, second) => rank(second) - rank(first))[0];
}
