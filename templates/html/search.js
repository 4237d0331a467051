// Search, in the browser alone. The index is loaded when the reader first uses the field.
(() => {
  const form = document.querySelector(".rg-search");
  if (!form) return;
  const [input, results] = form.children;
  const [status, list] = results.children;
  const MOST_SHOWN = 12;
  const LEAST_STEM = 4;
  const JAPANESE = /[\u3040-\u30ff\u3400-\u9fff]/;

  // Without case, accents, width or the difference between the kana. The length stays the same,
  // so a match can be found again in the text as it was.
  const folded = new Map([["ł", "l"], ["Ł", "l"], ["–", "-"]]);
  const foldOne = (character) => {
    const code = character.charCodeAt(0);
    if (code >= 0x30a1 && code <= 0x30f6) return String.fromCharCode(code - 0x60);
    return JAPANESE.test(character) ? character : character.normalize("NFKD").toLowerCase()[0];
  };
  const fold = (text) =>
    text.replace(/[^a-z0-9 ]/g, (c) => folded.get(c) ?? folded.set(c, foldOne(c)).get(c));

  let entries, endings;
  const load = () => {
    const script = document.createElement("script");
    script.src = "search.js";
    script.onload = () => {
      endings = reportgenIndex.endings.map(fold).sort((a, b) => b.length - a.length);
      entries = reportgenIndex.entries.map((entry) => ({
        ...entry,
        fields: [entry.term, entry.names, entry.lead, entry.text].map(fold),
      }));
      show();
    };
    document.head.append(script);
  };

  // A word matches any that starts with its stem; a Japanese one matches inside a sentence.
  const pattern = (word) => {
    const ending = endings.find((end) => word.endsWith(end) && word.length - end.length >= LEAST_STEM);
    const stem = ending ? word.slice(0, -ending.length) : word;
    if (JAPANESE.test(word)) return stem;
    return `(?<![a-z0-9])${stem}${word.length > 1 ? "[a-z]*" : "(?![a-z])"}`;
  };
  const WEIGHTS = [40, 16, 6, 1];
  const search = (query) => {
    const words = (fold(query.normalize("NFKC")).match(/[\p{L}\p{N}]+/gu) ?? []).map(pattern);
    if (!words.length) return [];
    const each = words.map((word) => new RegExp(word));
    const phrase = new RegExp(words.join("[^\\p{L}\\p{N}]{0,3}"), "u");
    const weight = (entry, wanted) => WEIGHTS[entry.fields.findIndex((f) => wanted.test(f))] ?? 0;
    return entries
      .map((entry) => {
        const weights = each.map((word) => weight(entry, word));
        const share = (entry.fields[0].match(phrase)?.[0].length ?? 0) / entry.term.length;
        const score = weights.reduce((a, b) => a + b) + 3 * weight(entry, phrase) + 50 * share;
        return weights.includes(0) ? null : { entry, score, patterns: [phrase, ...each] };
      })
      .filter(Boolean)
      .sort((a, b) => b.score - a.score);
  };

  const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });
  const excerpt = ({ entry, patterns }) => {
    const named = entry.fields.slice(0, 3).some((field) => patterns[0].test(field));
    const found = !named && patterns.map((each) => each.exec(entry.fields[3])).find(Boolean);
    if (!found) return [entry.lead];
    const [start, end] = [found.index, found.index + found[0].length];
    const before = entry.text.slice(Math.max(0, start - 40), start);
    return [`…${before}`, element("mark", entry.text.slice(start, end)), `${entry.text.slice(end, end + 70)}…`];
  };
  const show = () => {
    results.hidden = !entries || !input.value.trim();
    if (results.hidden) return;
    const hits = search(input.value);
    status.textContent = hits.length ? form.dataset.found.replace("{}", hits.length) : form.dataset.none;
    list.replaceChildren(
      ...hits.slice(0, MOST_SHOWN).map((hit) => {
        const item = element("li", "");
        const link = item.appendChild(Object.assign(element("a", ""), { href: hit.entry.url }));
        link.append(element("b", hit.entry.term), ...excerpt(hit));
        return item;
      }),
    );
  };

  form.hidden = false;
  input.addEventListener("focus", load, { once: true });
  input.addEventListener("input", show);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!results.hidden) list.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    const stops = [input, ...list.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && !event.isComposing) {
      event.preventDefault();
      stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
    } else if (event.key === "Escape") {
      input.focus();
      results.hidden = true;
    }
  });
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, (event) => (form.contains(event.target) ? 0 : (results.hidden = true)));
  }
})();
