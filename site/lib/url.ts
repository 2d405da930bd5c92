/** A path from the site's root, such as `gm/` or `/gm/`, under whatever sub-path the site is built for. */
export function url(path = ''): string {
  return import.meta.env.BASE_URL + path.replace(/^\//, '');
}

/** The same with the site's origin, for snippets and anything else that leaves the site. */
export function absoluteUrl(path = ''): string {
  return new URL(url(path), import.meta.env.SITE).href;
}
