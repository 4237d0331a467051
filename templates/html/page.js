"use strict";
(() => {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const set = (element, attributes) => {
    for (const name in attributes) element.setAttribute(name, attributes[name]);
  };

  // Tabs. Choosing a language in one listing chooses it in all.
  const choose = (label) => {
    for (const list of all(".rg [role=tablist]")) {
      const tabs = [...list.children];
      if (!tabs.some((tab) => tab.textContent === label)) continue;
      for (const tab of tabs) {
        const chosen = tab.textContent === label;
        set(tab, { "aria-selected": chosen, tabindex: chosen ? 0 : -1 });
        document.getElementById(tab.getAttribute("aria-controls")).hidden = !chosen;
      }
    }
  };
  const activate = (tab) => {
    const top = tab.getBoundingClientRect().top;
    choose(tab.textContent);
    scrollBy(0, tab.getBoundingClientRect().top - top); // listings above have changed height
    tab.focus();
  };
  all(".rg-tabs").forEach((group, number) => {
    const list = document.createElement("div");
    set(list, { role: "tablist", "aria-label": group.dataset.label });
    const tabs = all(".rg-panel", group).map((panel, index) => {
      const id = `rg-tab-${number}-${index}`;
      const tab = list.appendChild(document.createElement("button"));
      tab.textContent = panel.firstElementChild.textContent;
      panel.firstElementChild.remove();
      set(tab, { type: "button", role: "tab", id, "aria-controls": `${id}-panel` });
      set(tab, { "aria-selected": !index, tabindex: index ? -1 : 0 });
      set(panel, { role: "tabpanel", id: `${id}-panel`, "aria-labelledby": id });
      panel.hidden = index > 0;
      tab.addEventListener("click", () => activate(tab));
      return tab;
    });
    list.addEventListener("keydown", (event) => {
      const at = tabs.indexOf(event.target);
      const next = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
      if (next === undefined) return;
      event.preventDefault();
      activate(tabs.at(next % tabs.length));
    });
    group.prepend(list);
  });

  // Copying. The copy event works on file: and http: pages too, where navigator.clipboard may not.
  const withoutLinks = (source) => {
    const copy = source.cloneNode(true);
    all("svg, .rg-note-mark", copy).forEach((node) => node.remove());
    all("a", copy).forEach((link) => link.replaceWith(...link.childNodes));
    return copy;
  };
  for (const button of all(".rg-copy")) {
    const label = button.textContent;
    button.hidden = false;
    button.addEventListener("click", () => {
      const source = button.parentElement.querySelector("[data-copied]");
      const copy = withoutLinks(source);
      const fill = (event) => {
        event.clipboardData.setData("text/plain", copy.textContent);
        if (source.tagName !== "PRE") event.clipboardData.setData("text/html", copy.innerHTML);
        event.preventDefault();
      };
      document.addEventListener("copy", fill);
      getSelection().selectAllChildren(source);
      if (document.execCommand("copy")) {
        getSelection().removeAllRanges();
        button.textContent = button.dataset.done;
        setTimeout(() => (button.textContent = label), 2000);
      }
      document.removeEventListener("copy", fill);
    });
  }

  // The table of contents marks the section being read.
  const entries = all(".rg-of-headings a");
  const follow = () => {
    const top = (link) => document.getElementById(link.getAttribute("href").slice(1)).getBoundingClientRect().top;
    const current = entries.findLast((link) => top(link) < innerHeight / 4);
    for (const link of entries) link.ariaCurrent = link === current ? "location" : null;
  };
  addEventListener("scroll", follow, { passive: true });
  follow();
})();
