# pnpm stops unless it is told whether a package may run its install script. esbuild works without.
allowBuilds:
  esbuild: false
