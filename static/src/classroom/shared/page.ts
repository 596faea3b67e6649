/** What the server puts into each of a class's pages. */
import type { ClassSummary } from "../../generated/wire";
import { asTyped } from "../../lib/addresses";
import { base, pageData } from "../../lib/page";

interface ClassPage {
  /** Null on the teacher's home page. */
  summary: ClassSummary | null;
  /** It is a club night's, or the page where one is made. */
  club: boolean;
  /** Where other devices find this server. */
  site: string;
  /** No other device can open that address. */
  only_here: boolean;
  covers: Record<string, string>;
  logo: string;
}

export const page = pageData<ClassPage>("class-data");

export const shortAddress = asTyped(page.site);

/** The page that lists the adult's own classes, or their club nights. */
export const ownListPath = page.club ? "/club" : "/teach";
export const ownList = base + ownListPath;
