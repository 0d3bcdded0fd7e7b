import starlight from "@astrojs/starlight";
import mermaid from "astro-mermaid";
import { defineConfig, passthroughImageService } from "astro/config";
import linksValidator from "starlight-links-validator";
import { reference, referenceSidebar } from "./src/reference/reference.ts";

// Diagrams take the site's colours, in both themes.
const themeCSS = `
  rect.actor, .labelBox, .node :is(rect, polygon, path) {
    fill: var(--sl-color-accent-low);
    stroke: var(--sl-color-accent);
  }
  .note, .cluster rect { fill: var(--sl-color-gray-6); stroke: var(--sl-color-gray-5); }
  .actor-line, .loopLine { stroke: var(--sl-color-gray-4); }
  .edgeLabel, .edgeLabel p, .labelBkg { background-color: var(--sl-color-bg); }
`;

export default defineConfig({
  image: { service: passthroughImageService() },
  // The site reads the packages' sources, so it needs no build of them.
  vite: {
    resolve: { conditions: ["@surfacekit/source", "module", "browser", "development|production"] },
    environments: {
      prerender: { resolve: { conditions: ["@surfacekit/source", "module", "node"] } },
    },
    // Mermaid is large, and only pages with a diagram load it.
    build: { chunkSizeWarningLimit: 2000 },
  },
  integrations: [
    mermaid({
      enableLog: false,
      mermaidConfig: {
        fontFamily: "system-ui, sans-serif",
        sequence: { mirrorActors: false },
        themeCSS,
      },
    }),
    starlight({
      title: "Surfacekit",
      description:
        "Client tools that an agent can call at any time, and server tools that stay private.",
      logo: { src: "./public/favicon.svg" },
      customCss: ["./src/styles/theme.css"],
      expressiveCode: {
        themes: ["github-dark-default", "github-light-default"],
        defaultProps: { wrap: true, hangingIndent: 2, frame: "code" },
        useStarlightUiThemeColors: true,
        styleOverrides: { borderRadius: "0.5rem", frames: { frameBoxShadowCssValue: "none" } },
      },
      plugins: [
        reference,
        linksValidator({ errorOnLocalLinks: false, exclude: ["/openapi.json"] }),
      ],
      sidebar: [
        { label: "Get started", items: ["start", "express", "hono", "next", "comparison"] },
        { label: "Client tools", items: ["surfaces", "react", "delivery", "slack"] },
        { label: "Private tools", items: ["visibility", "migration"] },
        { label: "Agents", items: ["runs", "approval", "ai-sdk", "frameworks"] },
        { label: "In production", items: ["scaling", "limits", "errors", "benchmarks"] },
        { label: "Protocol", items: ["specification", "conformance"] },
        { label: "API reference", collapsed: true, items: referenceSidebar },
      ],
    }),
  ],
});
