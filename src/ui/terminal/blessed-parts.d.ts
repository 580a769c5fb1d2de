// blessed's index loads some forty widgets, which doubles its share of the launch, so ours are imported one by one.

declare module "blessed/lib/program.js" {
  export { program as default } from "blessed";
}

declare module "blessed/lib/widgets/screen.js" {
  export { screen as default } from "blessed";
}

declare module "blessed/lib/widgets/box.js" {
  export { box as default } from "blessed";
}

declare module "blessed/lib/widgets/list.js" {
  export { list as default } from "blessed";
}

declare module "blessed/lib/unicode.js" {
  const unicode: { charWidth(glyph: string): number };
  export default unicode;
}
