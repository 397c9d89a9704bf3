// The switch between light and dark. Until a reader uses it, the page follows the device.
document.querySelector("[data-theme-switch]")?.addEventListener("click", () => {
  const { dataset } = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme || device) === "dark" ? "light" : "dark";
  try {
    localStorage.setItem("rulebinder:theme", dataset.theme === device ? "" : dataset.theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
});
