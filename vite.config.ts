// Builds the embed files: the loader and its chunks, or with `--mode all` the single classic script.
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { defineConfig } from 'vite';

/** What every element needs. One file compresses better than the dozen that splitting would make. */
const BASE = [
  /node_modules.(lit-html.lit-html|lit-element.lit-element|lit.index)\.js/,
  /reactive-element.(reactive-element|css-tag)\.js/,
  /components.shared.(element|text|events|register|theme|dice-faces)\.ts/,
  /components.core.(error|limits|dice.(dice|pool|target)|notation.(pool|rating))\.ts/,
];

export default defineConfig(({ mode }) => {
  const single = mode === 'all';
  return {
    publicDir: false,
    logLevel: 'warn',
    plugins: [
      minifyTemplates({
        include: ['components/**/*.ts'],
        exclude: ['components/core/**'],
        failOnError: true,
        // Without these two, the spaces between words and the ends of SVG shapes are lost.
        options: { minifyOptions: { conservativeCollapse: true, keepClosingSlash: true } },
      }),
    ],
    build: {
      outDir: 'dist/embed',
      emptyOutDir: false,
      target: 'es2023',
      lib: {
        entry: single ? 'components/all.ts' : 'components/loader.ts',
        formats: [single ? 'iife' : 'es'],
        name: 'risus',
        fileName: () => (single ? 'risus.all.js' : 'risus.js'),
      },
      rolldownOptions: {
        output: {
          minify: true,
          comments: { legal: true, annotation: false, jsdoc: false },
          chunkFileNames: 'chunks/[name]-[hash].js',
          codeSplitting: !single && {
            groups: [{ name: 'base', test: (id) => BASE.some((pattern) => pattern.test(id)) }],
          },
        },
      },
    },
  };
});
