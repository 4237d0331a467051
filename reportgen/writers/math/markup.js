// MathJax's trees as markup that needs no style sheet. Only what is listed here gets through.
"use strict";

const SHAPES = new Set(["g", "path", "rect", "line", "polygon", "ellipse"]);
const GEOMETRY = new Set(
  `transform d x y width height rx ry cx cy x1 y1 x2 y2 points
  fill stroke stroke-width stroke-linecap stroke-dasharray`.split(/\s+/),
);
// What MathJax's style sheet gives to the rules of an array.
const RULES = {
  "mjx-solid": {},
  "mjx-dashed": { "stroke-dasharray": "140" },
  "mjx-dotted": { "stroke-dasharray": "0,140", "stroke-linecap": "round" },
};
const MEANING = new Set(
  "display mathvariant accent accentunder linethickness notation stretchy width".split(" "),
);

const escaped = (text) => String(text).replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

function attributesOf(attributes, allowed) {
  let markup = "";
  for (const name in attributes) {
    if (allowed.has(name)) markup += ` ${name}="${escaped(attributes[name])}"`;
  }
  return markup;
}

function svgOf(node) {
  if (node.kind === "svg") return extender(node);
  if (!SHAPES.has(node.kind)) throw new TexError("Invalid", "Part of it can't be drawn");
  for (const paint of [node.attributes.fill, node.attributes.stroke]) {
    if (paint && !["none", "currentColor"].includes(paint) && !COLOR.test(paint)) {
      throw new TexError("Color", "%1", paint);
    }
  }
  const rule = RULES[node.attributes.class];
  const attributes = attributesOf(
    rule ? { ...node.attributes, ...rule, "stroke-width": 40, fill: "none" } : node.attributes,
    GEOMETRY,
  );
  if (node.kind !== "g") return node.attributes.d === "" ? "" : `<${node.kind}${attributes}/>`;
  const inner = node.children.map(svgOf).join("");
  // WeasyPrint takes as long over a group as over a small glyph.
  if (/^<path d="[^"]*"\/>$/.test(inner)) return `<path${attributes}${inner.slice("<path".length)}`;
  return attributes && inner ? `<g${attributes}>${inner}</g>` : inner;
}

// The straight part of a stretched brace or arrow is an overlong glyph that a nested <svg> crops.
// Cropping the outline itself leaves nothing to a renderer's clipping or to a page's CSS.
function extender({ attributes, children: [glyph] }) {
  const [left, bottom, width, height] = attributes.viewBox.split(" ").map(Number);
  const scales = glyph.attributes.transform.match(/scale\((.*?)\)/)[1].split(",");
  const axes = [
    [left, width, Number(attributes.x ?? 0)],
    [bottom, height, Number(attributes.y ?? 0)],
  ];
  const cropped = (value, axis) => {
    const [start, size, offset] = axes[axis];
    const inside = Math.min(Math.max(value * scales[axis] - start, 0), size);
    return Math.round(10 * (offset + inside)) / 10;
  };
  const outline = glyph.attributes.d ?? glyph.children[0].attributes.d;
  const path = outline.replace(/([A-Z])([^A-Z]+)/g, (_, command, numbers) => {
    const values = numbers.trim().split(" ");
    const axis = (index) => ({ H: 0, V: 1 })[command] ?? index % 2;
    return command + values.map((value, index) => cropped(value, axis(index))).join(" ");
  });
  return `<path d="${path}"/>`;
}

function mathmlOf(node) {
  if (node.kind === "text") return escaped(node.getText());
  const inner = node.childNodes.map((child) => (child ? mathmlOf(child) : "<mrow/>")).join("");
  if (node.isInferred) return inner;
  const kind = node.kind === "TeXAtom" ? "mrow" : node.kind;
  const attributes = { ...node.attributes.getAllAttributes() };
  // MathJax's own variants, such as -tex-calligraphic, aren't MathML.
  if (attributes.mathvariant?.startsWith("-")) {
    attributes.mathvariant = attributes.mathvariant.includes("calligraphic") ? "script" : "normal";
  }
  const namespace = kind === "math" ? ' xmlns="http://www.w3.org/1998/Math/MathML"' : "";
  return `<${kind}${namespace}${attributesOf(attributes, MEANING)}>${inner}</${kind}>`;
}
