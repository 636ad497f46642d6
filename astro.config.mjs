import { defineConfig } from "astro/config";
import evalbook from "./dist/site/integration/integration.js";

export default defineConfig({
  outDir: "site",
  integrations: [evalbook({ prefix: "/", languages: ["en", "zh"] })],
});
