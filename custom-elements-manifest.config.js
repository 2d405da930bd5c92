export default {
  globs: ['components/*/risus-*.ts', 'components/shared/element.ts'],
  litelement: true,
  packagejson: false,
  quiet: true,
  plugins: [
    {
      name: 'describe-the-package',
      // The manifest is about what is published: the compiled files, and only their public members.
      packageLinkPhase({ customElementsManifest: manifest }) {
        manifest.modules = JSON.parse(JSON.stringify(manifest.modules), (key, value) => {
          if (key === 'path' || key === 'module') return value.replace(/^\/?components(.*)\.ts$/, 'lib$1.js');
          if (key !== 'members') return value;
          return value.filter((member) => !member.static && (member.privacy ?? 'public') === 'public');
        });
      },
    },
  ],
};
