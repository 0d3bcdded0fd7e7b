/** What a promise rejects with. */
export const failure = (promise: Promise<unknown>): Promise<any> =>
  promise.then(
    () => new Error("It did not fail"),
    (error) => error,
  );
