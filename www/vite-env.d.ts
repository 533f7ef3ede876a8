// What vite.config.js adds to the language.

/** A module and all that it imports, as the text of one script. */
declare module "*?script" {
  const text: string;
  export default text;
}
