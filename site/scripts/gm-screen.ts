function markTab(): void {
  const shown = document.querySelector(':target')?.closest('.reference')?.id ?? 'table';
  for (const tab of document.querySelectorAll<HTMLAnchorElement>('.tabs a')) {
    tab.ariaCurrent = tab.hash === `#${shown}` ? 'true' : null;
  }
}
addEventListener('hashchange', markTab);
addEventListener('pageshow', markTab);

for (const button of document.querySelectorAll('[data-print]'))
  button.addEventListener('click', () => print());
