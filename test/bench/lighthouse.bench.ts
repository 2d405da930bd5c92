// Every rules page in Lighthouse's mobile profile. Run `npm run build` first.
import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { preview } from 'vite';
import { RULES } from '../../components/core/rules.ts';
import { chromiumPath } from '../support/browser.ts';
import type { Row } from './row.ts';

const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];

const RULES_PAGES = [...new Set(RULES.map(({ path }) => path.split('#')[0]))];

async function auditPages(paths) {
  // Vite's preview server compresses, as any static host does.
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    preview: { host: '127.0.0.1', port: 0 },
  });
  const browser = await launch({
    chromePath: chromiumPath(),
    chromeFlags: ['--headless', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
  const audits = [];
  try {
    for (const path of paths) {
      const { lhr } = await lighthouse(server.resolvedUrls.local[0] + path, {
        port: browser.port,
        onlyCategories: CATEGORIES,
        // It counts for nothing in the scores, and is slow on a long page.
        disableFullPageScreenshot: true,
      });
      if (lhr.runtimeError) throw new Error(`/${path}: ${lhr.runtimeError.message}`);
      audits.push({
        path,
        scores: Object.fromEntries(CATEGORIES.map((id) => [id, Math.round(lhr.categories[id].score * 100)])),
        layoutShift: lhr.audits['cumulative-layout-shift'].numericValue,
        shortfalls: Object.values(lhr.categories)
          .flatMap(({ auditRefs }) => auditRefs.filter(({ weight }) => weight > 0))
          .map(({ id }) => lhr.audits[id])
          .filter(({ score }) => score < 1)
          .map(({ id, displayValue }) => `${id} ${displayValue ?? ''}`.trim()),
      });
    }
  } finally {
    browser.kill();
    await server.close();
  }
  return audits;
}

export default async function (): Promise<Row[]> {
  const audits = await auditPages(RULES_PAGES);
  for (const { path, shortfalls } of audits) {
    if (shortfalls.length > 0) console.log(`/${path}: ${shortfalls.join('; ')}`);
  }
  const worst = `worst of ${audits.length} rules pages`;
  const shift = Math.max(...audits.map(({ layoutShift }) => layoutShift));
  return [
    ...CATEGORIES.map((category) => {
      const score = Math.min(...audits.map(({ scores }) => scores[category]));
      return {
        work: `Lighthouse mobile, ${category}, ${worst}`,
        ours: `${score}`,
        goal: '100',
        met: score === 100,
      };
    }),
    { work: `Layout shift, ${worst}`, ours: shift.toFixed(3), goal: 'under 0.01', met: shift < 0.01 },
  ];
}
