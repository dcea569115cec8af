// The clipboard. A browser keeps it shut over plain HTTP and whenever the person says no; a dialog then stands in.
import { showDialog } from "./dialog.js";
import { words } from "./words.js";

/**
 * @param {string} text
 * @param {string} apology
 * @returns {Promise<boolean>} Whether the text is known to be on the clipboard.
 */
export async function copy(text, apology) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    await showDialog(apology, words.ok, { text, readOnly: true });
    return false;
  }
}

/**
 * @param {string} apology
 * @returns {Promise<string | undefined>} The text, unless the person cancels.
 */
export async function paste(apology) {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return (await showDialog(apology, words.ok, { text: "", readOnly: false })) || undefined;
  }
}
