/** What the server puts into each of a class's pages. */
import type { ClassSummary } from "../../generated/wire";
import { pageData } from "../../lib/page";

interface ClassPage {
  /** Null on the teacher's home page. */
  summary: ClassSummary | null;
  /** Where other devices find this server. */
  site: string;
  /** No other device can open that address. */
  only_here: boolean;
  covers: Record<string, string>;
  logo: string;
}

export const page = pageData<ClassPage>("class-data");

/** As one would type it. A browser tries HTTPS and then HTTP by itself. */
export const shortAddress = page.site.replace(/^https?:\/\//, "");

/** In two halves, which are easier to read out. */
export const spaced = (code: string) => `${code.slice(0, 3)}\u00a0${code.slice(3)}`;
