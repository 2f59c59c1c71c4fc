/** Hands a file to the browser to save. */
export function download(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  // Safari reads the file only once its user has agreed.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
