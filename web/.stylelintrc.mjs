// Holds the style sheets to the browsers in package.json's "browserslist". Biome checks everything else.
import autoprefixer from "autoprefixer";
import postcss from "postcss";
import stylelint from "stylelint";

// The style sheets are served as they are written, so a prefix that Autoprefixer would add is one that is missing.
const ruleName = "spades/prefixes";
const prefixes = stylelint.createPlugin(ruleName, () => async (root, result) => {
  const prefixed = root.clone();
  const written = new Set();
  prefixed.walkDecls((declaration) => void written.add(declaration));
  await postcss([autoprefixer]).process(prefixed, { from: root.source.input.file });
  prefixed.walkDecls((node) => {
    if (!written.has(node)) stylelint.utils.report({ ruleName, result, node, message: `Add ${node}` });
  });
});

export default {
  plugins: [prefixes, "stylelint-no-unsupported-browser-features"],
  rules: {
    [ruleName]: true,
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        // A browser that lacks one of these loses only a nicety, or has no use for it.
        ignore: ["css-resize", "css-scrollbar", "css-touch-action", "text-size-adjust"],
      },
    ],
    // The oldest browsers drop a nested rule that starts with a letter.
    "selector-nested-pattern": "^[^a-zA-Z]",
    // Text in px would ignore the browser's size and the setting.
    "declaration-property-unit-disallowed-list": { "/^font(-size)?$/": ["px"] },
  },
};
