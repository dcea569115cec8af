// Chooses and reads the person's own files.
import { words } from "./words.js";

/** @returns {Promise<File | undefined>} The file, unless the person cancels. */
export function choose() {
  const input = document.createElement("input");
  input.type = "file";
  input.hidden = true;
  // Safari may forget an input that is not in the page.
  document.body.append(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      resolve(input.files?.[0]);
      input.remove();
    };
    input.click();
  });
}

/**
 * @param {File} file
 * @param {number} mostBytes
 * @returns {Promise<ArrayBuffer>}
 */
export async function read(file, mostBytes) {
  if (file.size > mostBytes) throw new Error(`${file.name}: ${words.fileTooLarge}`);
  return file.arrayBuffer().catch(() => {
    throw new Error(`${file.name}: ${words.fileUnreadable}`);
  });
}
