import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { OLDEST_BROWSERS } from '../vite.web.config.js';

// The bundler rewrites newer syntax, but not calls, patterns or style. So the built files are searched for each
// feature that, by MDN's tables, one of the oldest browsers lacks.

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const BROWSERS = { ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari };

/** The page and its libraries ask before they use these. */
const GUARDED = /Notification|requestPermission|moveBefore|Symbol\.dispose|Error\.captureStackTrace|(to|from)Base64/;
/** A browser that ignores these draws a plainer page. */
const ORNAMENTS = /^(resize:|forced-color-adjust:|overflow-clip-margin:|text-wrap:|@page|:picker|:checkmark|:-)/;

function isLacking(feature) {
  return Object.entries(BROWSERS).some(([browser, oldest]) => {
    const ways = [feature.__compat.support[browser]].flat();
    const since = ways.flatMap((way) =>
      way.flags || way.alternative_name || !way.version_added ? [] : way.version_added,
    );
    return !since.some((version) => version.replace('≤', '').localeCompare(oldest, 'en', { numeric: true }) <= 0);
  });
}

const partsOf = (table) => Object.entries(table).filter(([, feature]) => feature.__compat);
const lackingIn = (table) => partsOf(table).flatMap(([name, feature]) => (isLacking(feature) ? name : []));

const OWNERS = [...partsOf(api), ...partsOf(javascript.builtins)];
const MEMBERS = OWNERS.flatMap(([owner, table]) =>
  partsOf(table).map(([name, feature]) => ({ owner, name: name.replace('_static', ''), lacking: isLacking(feature) })),
);
/**
 * A minified call does not say on what it is made. So a method counts only if no older one shares its name, and the
 * name has several words, as `take` or `run` may be our own. `lib` in tsconfig.json keeps out the language's newer ones.
 */
const COMMON = new Set(MEMBERS.flatMap(({ name, lacking }) => (lacking ? [] : name)));
const LACKING = new Set([
  ...[api, javascript.builtins].flatMap(lackingIn).map((name) => `new ${name}`),
  ...MEMBERS.flatMap(({ owner, name, lacking }) => (lacking ? `${owner}.${name}` : [])),
  ...MEMBERS.flatMap(({ name }) => (COMMON.has(name) || !/[A-Z]/.test(name) ? [] : `${name}(`)),
  ...['(?<=', '(?<!'].filter(() => isLacking(javascript.regular_expressions.lookbehind_assertion)),
]);
const LACKING_STYLE = new Set([
  ...lackingIn(css.properties).map((name) => `${name}:`),
  ...lackingIn(css.selectors).map((name) => `:${name}`),
  ...lackingIn(css['at-rules']).map((name) => `@${name}`),
  ...[css.types, css.types.color].flatMap(lackingIn).map((name) => `${name}(`),
  ...lackingIn(css.types.length),
]);

const matches = (text, patterns) => patterns.flatMap((pattern) => text.match(pattern) ?? []);

function tooNewInScript(text) {
  const uses = matches(text, [/\bnew \w+/g, /\b[A-Z]\w+\.\w+/g, /\b\w+(?:\?\.)?\(/g, /\(\?<[=!]/g]);
  return uses.map((use) => use.replace('?.', '')).filter((use) => LACKING.has(use));
}

function tooNewInStyle(text) {
  const uses = matches(text, [/(?<=[{;])[a-z-]+:/g, /[:@][a-z-]+(?=[^;}]*\{)/g, /[a-z-]+\(/g, /(?<=\d)[a-z]+/g]);
  return uses.filter((use) => LACKING_STYLE.has(use));
}

test('what Safari 16 lacks is found', () => {
  const script = 'URL.canParse(a)&&/(?<!b)c/.test(d.toWellFormed())';
  expect(tooNewInScript(script)).toEqual(expect.arrayContaining(['URL.canParse', '(?<!', 'toWellFormed(']));
  expect(tooNewInStyle('a:popover-open{height:2lh;color:light-dark(red,blue);zoom:2;width:2em}').sort()).toEqual([
    ':popover-open',
    'lh',
    'light-dark(',
    'zoom:',
  ]);
});

test('the built page uses nothing that the oldest browsers lack', () => {
  const paths = readdirSync('dist/web', { recursive: true });
  const textOf = (ending) =>
    paths.flatMap((path) => (path.endsWith(ending) ? readFileSync(`dist/web/${path}`, 'utf8') : [])).join('\n');
  const found = new Set([...tooNewInScript(textOf('.js')), ...tooNewInStyle(textOf('.css'))]);
  expect([...found].filter((use) => !GUARDED.test(use) && !ORNAMENTS.test(use))).toEqual([]);
});

test('the manual names the oldest browsers', () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  expect(readFileSync('docs/browser.md', 'utf8')).toContain(`Safari ${safari}, Chrome ${chrome} or Firefox ${firefox}`);
});
