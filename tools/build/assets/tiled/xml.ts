// Gives a map, a tileset or a template in Tiled's XML format the shape of its JSON format.
import { parseXml, XmlElement } from "@rgrove/parse-xml"

type Fields = Record<string, unknown>

const LAYER_TYPES: Record<string, string> = {
  layer: "tilelayer",
  objectgroup: "objectgroup",
  imagelayer: "imagelayer",
  group: "group",
}

const elementsIn = (parent?: XmlElement): XmlElement[] =>
  parent?.children.filter((child): child is XmlElement => child instanceof XmlElement) ?? []
const all = (parent: XmlElement | undefined, tag: string): XmlElement[] =>
  elementsIn(parent).filter(({ name }) => name === tag)
const first = (parent: XmlElement, tag: string): XmlElement | undefined => all(parent, tag)[0]

function valueOf(property: XmlElement): unknown {
  const { type, value = property.text } = property.attributes
  if (type === "class")
    return Object.fromEntries(propertiesOf(property).map(({ name, value }) => [name, value]))
  if (type === "list")
    return all(property, "item").map((item) => ({ ...item.attributes, value: valueOf(item) }))
  if (type === "bool") return value === "true"
  return ["int", "float", "object"].includes(type) ? Number(value) : value
}

function propertiesOf(owner: XmlElement): Fields[] {
  return all(first(owner, "properties"), "property").map((property) => ({
    ...property.attributes,
    value: valueOf(property),
  }))
}

const common = (element: XmlElement): Fields => ({ ...element.attributes, properties: propertiesOf(element) })

function imageOf(owner: XmlElement): Fields {
  const image = first(owner, "image")
  if (!image) return {}
  const { source, width, trans } = image.attributes
  if (!source)
    throw new Error("an image that is stored inside the file is not supported; save it as a PNG file")
  return { image: source, imagewidth: width, transparentcolor: trans }
}

function tilesetOf(tileset: XmlElement): Fields {
  const tiles = all(tileset, "tile").map((tile) => ({
    ...common(tile),
    ...imageOf(tile),
    animation: all(first(tile, "animation"), "frame").map(({ attributes }) => attributes),
  }))
  return {
    ...common(tileset),
    ...imageOf(tileset),
    tileoffset: first(tileset, "tileoffset")?.attributes,
    tiles,
  }
}

function objectOf(object: XmlElement): Fields {
  const shapes = elementsIn(object).flatMap(({ name, attributes, text }): [string, unknown][] => {
    if (name === "text") return [[name, { text }]]
    if (name === "properties") return []
    if (attributes.points === undefined) return [[name, true]]
    const pairs = attributes.points.split(/\s+/).filter(Boolean)
    return [[name, pairs.map((pair) => pair.split(",")).map(([x, y]) => ({ x, y }))]]
  })
  return { ...common(object), ...Object.fromEntries(shapes) }
}

function dataOf(data?: XmlElement): Fields {
  if (!data) return {}
  const { encoding } = data.attributes
  if (encoding === "csv") return { data: data.text.match(/[^,\s]+/g) ?? [] }
  if (encoding) return { ...data.attributes, data: data.text }
  return { data: all(data, "tile").map(({ attributes }) => attributes.gid ?? 0) }
}

function layersOf(parent: XmlElement): Fields[] {
  return elementsIn(parent)
    .filter(({ name }) => Object.hasOwn(LAYER_TYPES, name))
    .map((layer) => ({
      ...common(layer),
      ...dataOf(first(layer, "data")),
      type: LAYER_TYPES[layer.name],
      objects: all(layer, "object").map(objectOf),
      layers: layersOf(layer),
    }))
}

export function xmlAsJson(text: string): Fields {
  const root = parseXml(text).root!
  if (root.name === "tileset") return tilesetOf(root)
  const tilesets = all(root, "tileset").map(tilesetOf)
  if (root.name === "template") return { tileset: tilesets[0], object: all(root, "object").map(objectOf)[0] }
  return { ...common(root), tilesets, layers: layersOf(root) }
}
