// TeX to SVG through MathJax's classes, without its loader or its document. Run by engine.py.
"use strict";

const { input, output, core, adaptors } = MathJax._;
const { Configuration } = input.tex.Configuration;
const { CommandMap, EnvironmentMap } = input.tex.SymbolMap;
const TexError = input.tex.TexError.default;
const BaseMethods = input.tex.base.BaseMethods.default;

const refuse = (id) => (parser, name) => {
  throw new TexError(id, "%1", name);
};

new CommandMap(
  "own-macros",
  { bm: ["Macro", "\\boldsymbol{#1}", 1], tag: "Tag", ref: "Ref", eqref: "Ref", mmlToken: "Markup" },
  { Macro: BaseMethods.Macro, Tag: refuse("Tag"), Ref: refuse("Ref"), Markup: refuse("Markup") },
);
// These would take the width of the page, which an image doesn't know.
const gather = ["EqnArray", null, false, true, "c"];
const align = ["EqnArray", null, false, true, "rl", "0em 2em"];
new EnvironmentMap(
  "own-environments",
  input.tex.ParseMethods.default.environment,
  { multline: gather, "multline*": gather, flalign: align, "flalign*": align },
  BaseMethods,
);
Configuration.create("own", {
  handler: { macro: ["own-macros"], environment: ["own-environments"] },
  priority: 1,
});

new CommandMap(
  "own-text-macros",
  {
    text: ["Macro", "{#1}", 1],
    textbackslash: ["Insert", "\\"],
    textasciicircum: ["Insert", "^"],
    textasciitilde: ["Insert", "~"],
    textasciigrave: ["Insert", "`"],
    ...Object.fromEntries(["ref", "eqref"].map((name) => [name, "Ref"])),
    ...Object.fromEntries(["href", "style", "class", "cssId", "unicode"].map((n) => [n, "Markup"])),
  },
  {
    ...input.tex.textmacros.TextMacrosMethods.TextMacrosMethods,
    Ref: refuse("Ref"),
    Markup: refuse("Markup"),
  },
);
Configuration.create("own-text", {
  parser: "text",
  handler: { macro: ["own-text-macros"] },
  priority: 1,
});

// MathJax passes a colour that it doesn't know on to CSS, whatever it holds.
const COLOR =
  /^(#[0-9a-f]{3}|#[0-9a-f]{6}|black|blue|brown|cyan|(dark|light)?gr[ae]y|green|lime|magenta|maroon|navy|olive|orange|pink|purple|red|teal|violet|white|yellow)$/i;
const colors = input.tex.color.ColorUtil.ColorModel.prototype;
const getColor = colors.getColor;
colors.getColor = function (model, name) {
  const color = model === "HTML" ? "#" + name : getColor.call(this, model, name);
  if (!COLOR.test(color)) throw new TexError("Color", "%1", name);
  return color;
};

// MathJax crashes on a character outside its ranges, such as the euro sign.
const ranges = core.MmlTree.OperatorDictionary.RANGES;
const withGaps = ranges.flatMap((range) => [[0, range[0] - 1, 0, "mtext"], range]);
ranges.splice(0, ranges.length, ...withGaps, [0, 0x10ffff, 0, "mtext"]);

// With a script on it, \operatorname{arg\,max} would lose an operator's space.
const scripted = core.MmlTree.MmlNode.AbstractMmlBaseNode.prototype;
const setTeXclass = scripted.setTeXclass;
scripted.setTeXclass = function (previous) {
  const last = setTeXclass.call(this, previous);
  if (this.childNodes[0]?.isKind("TeXAtom")) this.texClass = this.childNodes[0].texClass;
  return last;
};

const mmlFactory = new core.MmlTree.MmlFactory.MmlFactory();
const jax = new output.svg_ts.SVG({ fontCache: "none", font: new output.svg.fonts.tex_ts.TeXFont() });
jax.setAdaptor(adaptors.liteAdaptor.liteAdaptor());
jax.document = { options: {} };

// Added glyphs stay out of the font, where bold would inherit what an earlier formula left in roman.
const added = new Map();
let missing;
const texGlyph = jax.font.getChar.bind(jax.font);
jax.font.getChar = (variant, code) => {
  const glyph = texGlyph(variant, code) ?? added.get(`${variant} ${code}`);
  if (glyph) return glyph;
  missing.set(`${variant} ${code}`, [variant, code]);
  return [0.5, 0, 0.5, { p: "" }];
};

function addGlyph(variant, code, height, depth, width, path) {
  added.set(`${variant} ${code}`, [height, depth, width, { p: path.slice(1, -1) }]);
}

function letter(variant, code) {
  const plain = texGlyph(variant, code);
  const [height, depth, width, data] = texGlyph(variant, plain[3]?.smp ?? code);
  return [height, depth, width, `M${data.p}Z`];
}

// A parser of its own for each formula, so that no definition outlives it.
function parser(packages) {
  const tex = new input.tex_ts.TeX({
    packages: ["base", ...packages, "own"],
    textmacros: { packages: ["text-base", "own-text"] },
    digits: /^(?:[0-9]+(?:\{,\}[0-9]+)*(?:\.[0-9]+)?|\.[0-9]+)/,
    maxBuffer: 20000,
    formatError(_, error) {
      throw error;
    },
  });
  tex.setMmlFactory(mmlFactory);
  return tex;
}

function knownNames(packages, kind) {
  const maps = [...parser(packages).parseOptions.handlers.get(kind)._configuration];
  return maps.flatMap(({ item }) => [...(item.map?.keys() ?? [])]);
}

function typeset(tex, display, packages) {
  missing = new Map();
  const metrics = { em: 16, ex: 16 * jax.font.params.x_height, containerWidth: 1e6, scale: 1 };
  const math = { math: tex, display, metrics, inputData: {}, outputData: {} };
  try {
    const root = parser(packages).compile(math, null);
    root.walkTree((node) => {
      if (node.attributes?.getExplicit("linebreak") === "newline") throw new TexError("Break", "");
      if (node.kind === "merror") throw new TexError("Invalid", "Part of it makes no sense");
    });
    root.setTeXclass(null);
    Object.assign(jax, { math, pxPerEm: 16, nodeMap: new Map(), container: jax.html("div") });
    const wrapper = jax.factory.wrap(root);
    const { w, h, d, pwidth } = wrapper.getOuterBBox();
    if (pwidth) throw new TexError("PageWidth", "");
    const drawing = jax.svg("g");
    wrapper.toSVG(drawing);
    if (missing.size) return { missing: [...missing.values()] };
    return { drawing: svgOf(drawing), mathml: mathmlOf(root), width: w, height: h, depth: d };
  } catch (error) {
    if (error instanceof TexError) return { error: error.id, message: error.message };
    throw error;
  }
}
