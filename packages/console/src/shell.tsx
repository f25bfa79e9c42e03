import { useEffect, useRef, useState, type ReactNode } from 'react';
import { DeployPage } from './deploy/page.tsx';
import { AppPage } from './pages/app.tsx';
import { AppsPage } from './pages/apps.tsx';
import { DeploysPage } from './pages/deploys.tsx';
import { hrefs, useRoute, type Route } from './route.ts';
import { useSession } from './session.ts';
import { Brand, NavLink } from './ui/parts.tsx';

export function Shell({ signOut }: { signOut: () => void }): ReactNode {
  const { caller } = useSession();
  const route = useRoute();
  const [section = 'deploys', name] = route.path;
  const main = useRef<HTMLElement>(null);
  // As after a page load: the keyboard and a screen reader go on from the top of the new page.
  useEffect(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [section, name]);
  return (
    <>
      <header className="top">
        <div className="row">
          <Brand />
          <nav aria-label="Main">
            <NavLink href={hrefs.deploys()} current={section === 'deploys'}>
              Deploys
            </NavLink>
            <NavLink href={hrefs.apps} current={section === 'apps'}>
              Apps
            </NavLink>
          </nav>
          <span className="end">{caller.tenant}</span>
          <span className="tag">{caller.role} token</span>
          <ThemeButton />
          <button className="plain" onClick={signOut}>
            Sign out
          </button>
        </div>
      </header>
      <main ref={main} tabIndex={-1} className="stack">
        {pageAt(route)}
      </main>
    </>
  );
}

function pageAt({ path: [section = 'deploys', name, view], query }: Route): ReactNode {
  if (section === 'deploys')
    return name ? <DeployPage key={name} id={name} view={view} /> : <DeploysPage query={query} />;
  if (section === 'apps') return name ? <AppPage key={name} name={name} /> : <AppsPage />;
  return <p className="empty">There is no such page.</p>;
}

const THEMES = ['system', 'light', 'dark'];
const THEME_KEY = 'slipway-theme';

function ThemeButton(): ReactNode {
  const [theme, setTheme] = useState(() => localStorage.getItem(THEME_KEY) ?? 'system');
  useEffect(() => {
    document.documentElement.dataset['theme'] = theme;
  }, [theme]);
  function choose(): void {
    const next = THEMES[(THEMES.indexOf(theme) + 1) % THEMES.length]!;
    localStorage.setItem(THEME_KEY, next);
    setTheme(next);
  }
  return (
    <button className="plain" onClick={choose}>
      Theme: {theme}
    </button>
  );
}
