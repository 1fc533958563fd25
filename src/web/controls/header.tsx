import type { VNode } from 'preact';
import { LANGUAGE_CODES, LANGUAGES } from '../../words/languages.js';
import { languageWanted, switchLanguage, t } from '../language.js';
import { WaitingLink } from '../online/other-games.js';
import { switchTheme } from '../settings.js';
import { Icon } from './icon.js';

/** These list every online game themselves. */
const LISTING_PAGES = ['', 'games'];

export function Header({ page }: { page: string }): VNode {
  const section = page === 'puzzle-entry' ? 'puzzle' : page;
  const link = (path: string, name: string): VNode => (
    <a href={`#/${path}`} aria-current={section === path ? 'page' : undefined}>
      {name}
    </a>
  );
  return (
    <header>
      <a class="brand" href="#/">
        {t().title}
      </a>
      <nav aria-label={t().navigation}>
        {link('', t().play)}
        {link('puzzle', t().puzzle.title)}
        {link('games', t().history)}
        {!LISTING_PAGES.includes(page) && <WaitingLink />}
      </nav>
      <LanguageChooser />
      <button class="quiet theme" aria-label={t().switchTheme} title={t().switchTheme} onClick={switchTheme} />
    </header>
  );
}

/** The browser's own list lies unseen over a globe, which a reader of any language can find. */
function LanguageChooser(): VNode {
  const language = languageWanted.value;
  return (
    <div class="language">
      <Icon name="globe" />
      <span aria-hidden="true" lang={language}>
        {LANGUAGES[language].name}
      </span>
      <select
        aria-label={t().language}
        value={language}
        onChange={({ currentTarget }) => void switchLanguage(LANGUAGE_CODES[currentTarget.selectedIndex])}
      >
        {LANGUAGE_CODES.map((code) => (
          <option value={code} lang={code}>
            {LANGUAGES[code].name}
          </option>
        ))}
      </select>
    </div>
  );
}
