// What every page loads. Each of these only listens, and fetches the rest of its feature on first use.
import "./theme.js";
import "./search/start.js";
import "./dice/start.js";
import "./links/start.js";
import "./offline/start.js";
