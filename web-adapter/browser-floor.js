// ESLint rules that look up each feature of the page's scripts and stylesheets in MDN's browser data.

import { createRequire } from 'node:module';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The oldest browsers that the page works in. `boot.js` turns older ones away. */
const FLOOR = { safari_ios: '15.4', webview_android: '92' };

/** A browser that lacks one of these properties skips it, and the page is only a little plainer. */
const ORNAMENTS = ['text-wrap', 'accent-color', 'scrollbar-width', 'scrollbar-color', 'overscroll-behavior', 'cursor'];

/** The browsers of the floor that lack a feature. One that the data does not know is the page's own. */
function lacking(feature, prefix) {
  return Object.keys(feature?.__compat ? FLOOR : {}).filter((browser) =>
    [feature.__compat.support[browser]].flat().every((support) => {
      const since = support.version_added && support.version_added.replace('≤', '');
      const inTime = since && since.localeCompare(FLOOR[browser], 'en', { numeric: true }) <= 0;
      return !inTime || support.flags || support.alternative_name || (support.prefix && support.prefix !== prefix);
    }),
  );
}

const isOldEnough = (feature) => lacking(feature).length === 0;

function report(context, node, name, feature, prefix) {
  const browsers = lacking(feature, prefix).map((browser) => `${browser} ${FLOOR[browser]}`);
  if (browsers.length > 0)
    context.report({ loc: node.loc, message: `${name} is missing in ${browsers.join(' and ')}.` });
}

/** The linter knows no types. So a member counts as too new only if every interface that has one of that name lacks it. */
const members = new Map();
// Iterator's helpers have names such as `take`, which the page uses too. TypeScript's `lib` keeps those helpers out.
const builtIns = Object.values(javascript.builtins).filter((type) => type !== javascript.builtins.Iterator);
for (const owner of [...Object.values(api), ...builtIns].filter(isOldEnough)) {
  for (const [name, feature] of Object.entries(owner)) {
    if (!members.has(name) || isOldEnough(feature)) members.set(name, feature);
  }
}

const SYNTAX = {
  StaticBlock: ['A static block', javascript.classes.static.initialization_blocks],
  'Literal[regex.pattern=/\\(\\?<[=!]/]': ['A lookbehind', javascript.regular_expressions.lookbehind_assertion],
};

const globalNamed = (name) => javascript.builtins[name] ?? api[name] ?? api.Window[name];

/** `feature?.()` and `feature?.member` allow for its absence. */
const isGuarded = (node) => node.parent.optional && (node.parent.callee ?? node.parent.object) === node;

function scripts(context) {
  const globals = new Set();
  return {
    ...Object.fromEntries(
      Object.entries(SYNTAX).map(([selector, found]) => [selector, (node) => report(context, node, ...found)]),
    ),
    Program(program) {
      const { variables, through } = context.sourceCode.getScope(program);
      for (const { identifier } of [...through, ...variables.flatMap(({ references }) => references)]) {
        globals.add(identifier);
        report(context, identifier, identifier.name, globalNamed(identifier.name));
      }
    },
    'MemberExpression[computed=false]'(node) {
      const { object, property } = node;
      if (isGuarded(node)) return;
      const type = globals.has(object) && globalNamed(object.name.replace(/^./, (first) => first.toUpperCase()));
      const own = type && (type[`${property.name}_static`] ?? type[property.name]);
      // Names of one word, such as `state.board`, are mostly the page's own unless they are called.
      const mayBeBuiltIn = node.parent.callee === node || /[A-Z]/.test(property.name);
      const global = ['window', 'globalThis'].includes(object.name) && globalNamed(property.name);
      report(context, property, property.name, own || global || (mayBeBuiltIn && members.get(property.name)));
    },
  };
}

/** Functions by name, wherever the data files them. */
const functions = { ...css.types.transform, ...css.types['transform-function'], ...css.types.color, ...css.types };
const UNITS = [
  [/^d(v[whib]|vmin|vmax)$/, css.types.length.viewport_percentage_units_dynamic],
  [/^cq/, css.types.length.container_query_length_units],
];

function styles(context) {
  let guards = 0;
  const isGuard = ({ name, prelude }) => name === 'supports' && !/^not\b/.test(context.sourceCode.getText(prelude));
  const check = (...what) => guards === 0 && report(context, ...what);
  const functionNamed = (name) => css.types.gradient[name] ?? functions[name];
  const unitNamed = (unit) => UNITS.find(([names]) => names.test(unit))?.[1] ?? css.types.length[unit];
  return {
    Atrule(node) {
      check(node, `@${node.name}`, css['at-rules'][node.name]);
      if (isGuard(node)) guards++;
    },
    'Atrule:exit': (node) => isGuard(node) && guards--,
    // The value of a custom property is not parsed, so all values are read as text.
    'Block > Declaration'(node) {
      const { property } = node;
      if (ORNAMENTS.includes(property)) return;
      const siblings = context.sourceCode.getParent(node).children;
      const prefix = siblings.some((each) => each.property === `-webkit-${property}`) ? '-webkit-' : undefined;
      const feature = css.properties[property];
      // The data's dates for these two values are those of flex boxes. Grids have always had them.
      const isKeyword = (word) => !(/^(align|justify|place)-/.test(property) && ['start', 'end'].includes(word));
      check(node, property, feature, prefix);
      const value = context.sourceCode.getText(node.value).replace(/(['"]).*?\1|#\w+/g, '');
      for (const [, digits, word, call] of value.matchAll(/(?<![\w-])(-?[\d.]*)([a-z][\w-]*)(\()?/g)) {
        if (call) check(node, `${word}()`, functionNamed(word));
        else if (/\d/.test(digits)) check(node, `The unit ${word}`, unitNamed(word));
        else if (isOldEnough(feature) && isKeyword(word)) check(node, `${property}: ${word}`, feature?.[word], prefix);
      }
    },
    'PseudoClassSelector, PseudoElementSelector': (node) => check(node, `:${node.name}`, css.selectors[node.name]),
    'Rule Rule, Rule Atrule': (node) => check(node, 'Nesting', css.selectors.nesting),
    // A browser without forced colours rightly never matches that query.
    'Feature[name!="forced-colors"]': (node) => check(node, node.name, css['at-rules'].media[node.name]),
    FeatureRange: (node) => check(node, 'A range in a query', css['at-rules'].media.range_syntax),
  };
}

export default { rules: { scripts: { create: scripts }, styles: { create: styles } } };
