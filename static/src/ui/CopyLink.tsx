import { useRef, useState } from "preact/hooks";
import { t } from "../i18n/words";
import { PlainButton } from "./buttons";

/** Something to copy: a link, a key, or a report of several lines. */
export function CopyLink({ link, label }: { link: string; label: string }) {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // A plain HTTP page has no clipboard API.
      setCopied(document.execCommand("copy"));
    }
  }

  // With autocomplete on, a browser writes the field's value into the tab's history, and to disk.
  const field = {
    ref: input,
    readOnly: true,
    autocomplete: "off",
    value: link,
    "aria-label": label,
  };
  return (
    <div class="copy-link">
      {link.includes("\n") ? <textarea rows={7} {...field} /> : <input {...field} />}
      <PlainButton
        label={t(copied ? "common.copied" : "common.copy")}
        onClick={copy}
        aria-live="polite"
      />
      {copied === false && <p class="hint">{t("common.copy_by_hand")}</p>}
    </div>
  );
}
