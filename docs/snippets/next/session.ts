/** The application's own: the signed-in user's id, read with `cookies()`. */
export declare function currentUser(): Promise<string | undefined>;
