// Adds the messages that only the full page needs, so that the script for posts does not carry them.

import { addCatalogueFiles } from "./messages.js";

addCatalogueFiles(
  import.meta.glob<string>("./*/page/*.ftl", { query: "?raw", import: "default", eager: true }),
);
