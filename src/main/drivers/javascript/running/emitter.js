/** As much of Node's EventEmitter as games use. */
export class Emitter {
  /** @type {{event: string, listener: Function, isOnce?: boolean}[]} */
  _listeners = [];

  /** @param {string} event @param {Function} listener */
  on(event, listener) {
    this._listeners.push({ event, listener });
    return this;
  }

  /** @param {string} event @param {Function} listener */
  once(event, listener) {
    this._listeners.push({ event, listener, isOnce: true });
    return this;
  }

  /** @param {string} event @param {Function} listener */
  off(event, listener) {
    this._listeners = this._listeners.filter((each) => each.event !== event || each.listener !== listener);
    return this;
  }

  /** @param {string} [event] */
  removeAllListeners(event) {
    this._listeners = this._listeners.filter((each) => event && each.event !== event);
    return this;
  }

  /** @param {string} event */
  listenerCount(event) {
    return this._listeners.filter((each) => each.event === event).length;
  }

  /** @param {string} event @param {unknown[]} values */
  emit(event, ...values) {
    const due = this._listeners.filter((each) => each.event === event);
    this._listeners = this._listeners.filter((each) => !(each.isOnce && each.event === event));
    for (const { listener } of due) listener.apply(this, values);
    return due.length > 0;
  }
}

Object.assign(Emitter.prototype, {
  addListener: Emitter.prototype.on,
  removeListener: Emitter.prototype.off,
  setMaxListeners() {},
});
Object.assign(Emitter, { EventEmitter: Emitter });
