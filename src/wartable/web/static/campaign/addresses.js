// @ts-check
/** Where campaigns are: their page, and their routes on the server. */

export const campaignPage = (id = "present") => `/campaign?id=${encodeURIComponent(id)}`;

export const campaignUrl = (id = "present") => `/app/campaigns/${encodeURIComponent(id)}`;
