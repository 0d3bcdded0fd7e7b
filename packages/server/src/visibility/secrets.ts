const WORDS = /[\p{L}\p{N}]+/gu;
const FIRST_WORD = /^[\p{L}\p{N}]+/u;
const EDGES = /^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const PLAIN_WORD = /^\p{L}\p{Ll}+$/u;
const AFTER_WORD = /^[.,;!?]?(?:\s|$)/;
/** Anything shorter turns up in prose by chance, so it counts only as a whole string. */
const MIN_LENGTH = 4;

/** The names and ids of private calls. A search takes time by the text, however many there are. */
export class Secrets {
  readonly #terms = new Set<string>();
  /** The lengths of the terms that begin with each word. */
  readonly #lengths = new Map<string, Set<number>>();

  add(secret: string): void {
    const term = termOf(secret);
    // Some providers number their calls, and an application's "1" names no call.
    if (this.#terms.has(term) || /^\d{0,5}$/.test(term)) return;
    this.#terms.add(term);
    const first = FIRST_WORD.exec(term)?.[0];
    if (first === undefined || term.length < MIN_LENGTH) return;
    this.#lengths.set(first, (this.#lengths.get(first) ?? new Set<number>()).add(term.length));
  }

  delete(secret: string): void {
    this.#terms.delete(termOf(secret));
  }

  /**
   * `get_user` is in `mcp__crm__get_user`, but `user` is not, and `call_1` is not in `call_12`. In a
   * sentence, a plain word such as `search` is a name only if `isTopical` says so.
   */
  areIn(text: string, isTopical: (word: string) => boolean): boolean {
    if (this.#terms.size === 0) return false;
    if (this.#terms.has(text)) return true;
    for (const { 0: word, index } of text.matchAll(WORDS)) {
      for (const length of this.#lengths.get(word) ?? []) {
        const end = index + length;
        if (!this.#terms.has(text.slice(index, end))) continue;
        if (length > word.length) {
          if (!WORD_CHARACTER.test(text.charAt(end))) return true;
        } else if (!PLAIN_WORD.test(word)) return true;
        else if (inSentence(text, index, end) ? isTopical(word) : !joined(text, index, end))
          return true;
      }
    }
    return false;
  }
}

function termOf(secret: string): string {
  return secret.replaceAll(EDGES, "");
}

function inSentence(text: string, start: number, end: number): boolean {
  return text.charAt(start - 1).trim() === "" && AFTER_WORD.test(text.slice(end, end + 2));
}

/** Whether a word is part of a longer name. Two underscores part a namespace from a name. */
function joined(text: string, start: number, end: number): boolean {
  return (text[start - 1] === "_" && text[start - 2] !== "_") || text[end] === "_";
}
