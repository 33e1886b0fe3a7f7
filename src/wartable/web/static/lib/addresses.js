/** Where battles and scenario files are: their pages, and their routes on the server. */

/** @param {string} id */
export const battlePage = (id) => `/battle?id=${encodeURIComponent(id)}`;

/** @param {string} id */
export const battleUrl = (id) => `/app/battles/${encodeURIComponent(id)}`;

/** @param {string} name a bundled scenario's, or a file's */
export const preparePage = (name) => `/prepare?scenario=${encodeURIComponent(name)}`;

/** @param {string} name */
export const fileUrl = (name) => `/app/files/${encodeURIComponent(name)}`;
