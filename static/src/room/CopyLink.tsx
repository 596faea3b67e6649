import { useRef, useState } from "preact/hooks";
import { t } from "../lib/words";

export function CopyLink({ link, label }: { link: string; label: string }) {
  const input = useRef<HTMLInputElement>(null);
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

  return (
    <div class="copy-link">
      <input ref={input} readOnly value={link} aria-label={label} />
      <button type="button" class="button" onClick={copy} aria-live="polite">
        {t(copied ? "common.copied" : "common.copy")}
      </button>
      {copied === false && <p class="hint">{t("common.copy_by_hand")}</p>}
    </div>
  );
}
