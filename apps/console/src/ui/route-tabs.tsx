import { Tabs } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router';

interface RouteTab {
  /** Follows `base` in the address. The first tab is at `base` itself. */
  path: string;
  label: string;
  content: ReactNode;
}

export function RouteTabs({
  base,
  tabs,
}: {
  base: string;
  tabs: readonly (RouteTab | false)[];
}): ReactNode {
  const navigate = useNavigate();
  const path = useLocation().pathname.slice(base.length).split('/')[1] ?? '';
  const shown = tabs.filter((tab) => tab !== false);
  const current = path === '' ? shown[0] : shown.find((tab) => tab.path === path);
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    list.current
      ?.querySelector('[aria-selected=true]')
      ?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [path]);
  if (!current) return <Navigate to={base} replace />;
  const open = (to: string | null): void =>
    void navigate(to === shown[0]?.path ? base : `${base}/${to}`, { preventScrollReset: true });
  return (
    <Tabs value={current.path} onChange={open}>
      <div className="tab-scroll">
        <Tabs.List ref={list}>
          {shown.map((tab) => (
            <Tabs.Tab key={tab.path} value={tab.path}>
              {tab.label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
      </div>
      <Tabs.Panel key={current.path} value={current.path} pt="lg">
        {current.content}
      </Tabs.Panel>
    </Tabs>
  );
}
