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

/** The real search box, with its eight rows. */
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

/** Pagefind's own API in a box like ours, with none of its interface to load and no delay. It shows five rows, or only the first. */
function pagefind(options) {
  let library;
  const dialog = document.createElement("dialog");
  const list = document.createElement("div");
  const row = ({ url, meta, excerpt }) =>
    `<a role="option" href="${url}"><i></i><span><b>${meta.title}</b></span><small>${excerpt}</small></a>`;
  return async (text, settled, bundle) => {
    if (!library) {
      const loading = import(`${bundle}pagefind.js`);
      dialog.className = "rb-search";
      dialog.innerHTML = "<form><input></form>";
      dialog.append(list);
      document.body.append(dialog);
      dialog.showModal();
      library = await loading;
      await library.options({ baseUrl: "/", ...options });
    }
    dialog.querySelector("input").value = text;
    const { results } = await library.search(text);
    const pages = await Promise.all(results.slice(0, settled ? 5 : 1).map((result) => result.data()));
    list.innerHTML = pages.map(row).join("");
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
