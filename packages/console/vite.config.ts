import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  plugins: [react()],
  // The content security policy allows no data: address.
  build: { assetsInlineLimit: 0 },
});
