/**
 * The types of `frames.d.ts`, for scripts that are not checked. Only types are declared here, so no page loads it.
 *
 * @typedef {Record<string, any>} View a battle as one audience sees it; each system's reference lists the fields
 * @typedef {import("./frames.js").Path} Path
 * @typedef {import("./frames.js").Lookup<any>} Lookup
 * @typedef {import("./frames.js").TvContext<any>} TvContext
 * @typedef {import("./frames.js").PhoneContext<any>} PhoneContext
 * @typedef {import("./frames.js").GmContext<any>} GmContext
 * @typedef {import("./frames.js").EditorContext<any>} EditorContext
 * @typedef {{finding: object, choices: object, preview: object, busy: boolean, ui: object}} PreviewContext an import's
 */

export {};
