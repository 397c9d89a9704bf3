// Runs in the page. Each engine types `text`, and gives the top result's address once it is laid out:
// the first that it shows, or with `settled`, its final answer.

function until(test) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!test()) return;
      observer.disconnect();
      resolve();
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}

/** The real search box, with its ten rows. */
async function rulebinder(text, settled) {
  if (!document.querySelector(".rb-search[open]")) document.querySelector("[data-search-open]").click();
  const input = document.querySelector(".rb-search input");
  const top = () => document.querySelector(".rb-search a[role=option]");
  const shown = until(() => (!settled && top()) || document.querySelector("#_results[aria-busy=false]"));
  input.value = text;
  input.dispatchEvent(new Event("input"));
  await shown;
  return top()?.href;
}

/** Pagefind at its quickest: its bare API, with no interface to load and no delay, showing five rows or only the first. */
function pagefind(options) {
  let library;
  const list = document.createElement("div");
  return async (text, settled, bundle) => {
    if (!library) {
      library = await import(`${bundle}pagefind.js`);
      await library.options({ baseUrl: "/", ...options });
      document.body.prepend(list);
    }
    const { results } = await library.search(text);
    const pages = await Promise.all(results.slice(0, settled ? 5 : 1).map((result) => result.data()));
    list.innerHTML = pages.map((page) => `<p><a href="${page.url}">${page.meta.title}</a> ${page.excerpt}`).join("");
    return list.querySelector("a")?.href;
  };
}

const engines = { Rulebinder: rulebinder, Pagefind: pagefind({ noWorker: true }), "Pagefind, worker": pagefind({}) };

globalThis.measure = async ([engine, text, settled, bundle]) => {
  const start = performance.now();
  const url = await engines[engine](text, settled, bundle);
  document.body.getBoundingClientRect();
  const ms = performance.now() - start;
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return { ms, top: url ? new URL(url).pathname.slice(1) : "" };
};
