// localStorage or sessionStorage, for tests in Node.

/** Its items are its own properties, so that `Object.keys` lists them as it does in a browser. */
export class WebStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}
