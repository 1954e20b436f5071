export class Refusal extends Error {
  /** @param {string} reason @param {number} status 0 where the server was not reached. */
  constructor(reason, status) {
    super(reason);
    this.status = status;
  }
}
