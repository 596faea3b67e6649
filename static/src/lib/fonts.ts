/** Fetches the Latin letters of every font in the page's styles, before any text asks for them. */
export const loadFonts = () =>
  Promise.allSettled([...document.fonts].map(({ family }) => document.fonts.load(`1em ${family}`)));
