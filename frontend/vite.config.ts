import { defineConfig } from "vite";

export default defineConfig({
  // Nothing is inlined, because the content security policy allows only files from the server.
  build: { outDir: "../src/tallytale/web/static", emptyOutDir: true, assetsInlineLimit: 0 },
});
