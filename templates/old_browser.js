(function () {
  // Every browser must be able to read this, so it is ES5 and is not bundled.
  try {
    new RegExp("(?<=a)"); // MDN: javascript.regular_expressions.lookbehind_assertion
    [].toSorted(); // MDN: javascript.builtins.Array.toSorted
    if (CSS.supports("color", "color-mix(in srgb, red, red)")) return; // MDN: css.types.color.color-mix
  } catch (missing) {}
  // Nothing ends a plaintext element, so the rest of the page is neither run nor shown.
  document.write("<body><main><h1></h1><p></p></main><plaintext hidden>");
  var words = document.getElementById("old-browser");
  document.querySelector("h1").textContent = words.getAttribute("data-title");
  document.querySelector("p").textContent = words.getAttribute("data-advice");
  document.body.style.cssText = "max-width:34em;margin:3em auto;padding:0 1em;font:1.1em/1.5 sans-serif";
})();
