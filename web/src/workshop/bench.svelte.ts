import { backend } from '../api';
import type { Draft, DraftForm, FileChange, FileEdit } from '../api/wire';
import { LONGEST_FILE, tooLong } from '../rules/link';
import { fields } from '../storage/stored.svelte';
import { language } from '../words/words.svelte';
import { newId, shelve } from './shelf';

const TYPING_PAUSE = 250;
const STEPS_KEPT = 200;

/** One ruleset file being worked on. The text is the truth, and everything else here is the referee's reading of it. */
export class Bench {
  text = $state('');
  /** Its place on the shelf, once it has been saved. */
  id = $state<string>();
  /** The last sound reading, which stays in sight while the text has a mistake. */
  form = $state.raw<DraftForm>();
  mistake = $state.raw<Draft['mistake']>(null);
  /** Why the last request came to nothing. */
  problem = $state.raw<unknown>();
  /** The last edit needed other rules to change with it. */
  mended = $state(false);
  past = $state.raw<string[]>([]);
  future = $state.raw<string[]>([]);

  #readText = $state<string>();
  #waiting = $state(0);
  #seed = 0;
  #queue = Promise.resolve();
  #typing: ReturnType<typeof setTimeout> | undefined;
  readonly #onfirstsave: (id: string) => void;

  constructor(text: string, id: string | undefined, onfirstsave: (id: string) => void) {
    this.text = text;
    this.id = id;
    this.#onfirstsave = onfirstsave;
  }

  /** The text as it stands has been read, and has no mistake. */
  get isSound(): boolean {
    return this.#readText === this.text && !this.mistake;
  }

  get isBusy(): boolean {
    return this.#waiting > 0 || this.#readText !== this.text;
  }

  /** Resolves once every edit asked for so far is made or refused. */
  settled(): Promise<void> {
    return this.#queue;
  }

  /** The value that the file gives a key. */
  at(...path: string[]): unknown {
    return path.reduce((value: unknown, key) => fields(value)[key], this.form?.file);
  }

  /** The generated sentence about one entry of the file. */
  told(key: string): string | undefined {
    return this.form?.statement.sections.flatMap(({ paragraphs }) => paragraphs).find((rule) => rule.key === key)?.text;
  }

  set(path: string[], value: unknown, ...more: FileChange[]): Promise<void> {
    return this.edit({ do: 'set', changes: [{ path, value: value ?? null }, ...more] });
  }

  /** Makes the edits as one step, or none of them. */
  edit(...edits: FileEdit[]): Promise<void> {
    return this.#inTurn(async () => {
      const before = this.text;
      let draft: Draft | undefined;
      for (const edit of edits) draft = await this.#ask(draft?.text ?? before, edit);
      if (!draft || this.text !== before) return;
      if (draft.text !== before) this.#remember();
      this.#show(draft);
      if (draft.text !== before) this.save();
    });
  }

  type(text: string): void {
    if (this.#typing === undefined) this.#remember();
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => {
      this.#typing = undefined;
      void this.read();
    }, TYPING_PAUSE);
    this.text = text;
    this.save();
  }

  undo(): void {
    const text = this.past.at(-1);
    if (text === undefined) return;
    [this.past, this.future] = [this.past.slice(0, -1), [...this.future, this.text]];
    this.#restore(text);
  }

  redo(): void {
    const text = this.future.at(-1);
    if (text === undefined) return;
    [this.past, this.future] = [[...this.past, this.text], this.future.slice(0, -1)];
    this.#restore(text);
  }

  dealAgain(): void {
    this.#seed++;
    void this.read();
  }

  read(): Promise<void> {
    return this.#inTurn(async () => {
      const [text, title] = [this.text, this.form?.statement.title];
      const draft = await this.#ask(text);
      if (this.text !== text) return;
      this.#show(draft);
      if (this.id && this.past.length + this.future.length > 0 && this.form?.statement.title !== title) this.save();
    });
  }

  save(): void {
    const isFirst = this.id === undefined;
    this.id ??= newId();
    const { title = '', base = null } = this.form?.statement ?? {};
    shelve({ id: this.id, title: base && !this.at('title') ? `${title} · ${base}` : title, text: this.text, changedAt: Date.now() });
    if (isFirst) this.#onfirstsave(this.id);
  }

  #restore(text: string): void {
    this.text = text;
    this.save();
    void this.read();
  }

  #remember(): void {
    [this.past, this.future] = [[...this.past.slice(1 - STEPS_KEPT), this.text], []];
  }

  #show({ text, form, mistake, mended }: Draft): void {
    [this.text, this.#readText, this.form, this.mistake, this.mended] = [text, text, form ?? this.form, mistake, mended];
  }

  #ask(rules: string, edit?: FileEdit): Promise<Draft> {
    if (rules.length > LONGEST_FILE) return Promise.reject(tooLong());
    return backend.job('workshop', { rules, edit, seed: this.#seed, language: language() });
  }

  /** Each edit starts from the one before, however fast they come. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#waiting++;
    this.#queue = this.#queue.then(async () => {
      [this.problem, this.mended] = [undefined, false];
      await work().catch((error: unknown) => (this.problem = error));
      this.#waiting--;
    });
    return this.#queue;
  }
}
