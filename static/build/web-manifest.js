// What a browser installs. It is served from static/, and is all relative, so any sub-path will do.
export const webManifest = (pictures) => ({
  name: "Tenfold",
  start_url: "../",
  scope: "../",
  display: "standalone",
  background_color: "#fffaf0",
  theme_color: "#23204a",
  icons: [192, 512].map((size) => ({
    src: pictures[`app-${size}`],
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  })),
});
