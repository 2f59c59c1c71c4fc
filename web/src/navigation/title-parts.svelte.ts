/** What the tab's title is made of: a screen's own `name`, and an `alert` that goes before it. */
export const title = $state({ name: '', alert: '' });
