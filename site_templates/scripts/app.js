// What every page loads. Each of these only listens, and fetches the rest of its feature on first use.
import "./theme.js";
import "./search/start.js";
import "./links/start.js"; // before the dice, which add controls to the entry that it copies
import "./dice/start.js";
import "./offline/start.js";
