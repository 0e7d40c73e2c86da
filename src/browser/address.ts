import { tidyLink } from '@/core/tidy-link';

const BASE = import.meta.env.BASE_URL.replace(/\/$/, '');

/** A path of the site, under the base path. */
export const href = (path: string): string => BASE + path;

/** This page's path, without the base path. */
export const currentPath = (): string => location.pathname.slice(BASE.length).replace(/\/?(index\.html)?$/, '/');

/** This page's address. One that came from outside is tidied of what chat did to it. */
export const currentUrl = (): URL => new URL(history.state?.isOwn ? location.href : tidyLink(location.href));
