/** Selects a field's text and copies it. Tells whether the browser allowed that. */
export async function copyFrom(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // On a home network the page is not served over TLS, and then only the old way is offered.
    return document.execCommand('copy');
  }
}
