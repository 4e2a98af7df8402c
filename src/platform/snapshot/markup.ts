// What an element's markup says of it, and whether to read on inside.

import {
  type Attributes,
  NO_ATTRIBUTES,
  type SnapshotElement,
} from "../../core/document/dom-snapshot.ts";

const RETAINED_ATTRIBUTES: ReadonlySet<string> = new Set(Object.keys(NO_ATTRIBUTES));
const EDITABLE_ROLE = /^(textbox|searchbox|combobox)$/;
/** Code editors that draw a draft in plain elements, beside a hidden textarea. */
const EDITOR_CLASS = /(^| )(monaco-editor|ace_editor|CodeMirror)( |$)/;

const MENU_LINKS = 10;
const MAX_TEXT_PER_LINK = 60;
const NOT_IN_A_MENU = 'main, h1, article, [rel="next"], [class*="pagina" i]';

/** Fills in the box. Returns false if the element's content is the user's own writing. */
export function readAttributes(element: Element, box: SnapshotElement): boolean {
  const names = element.getAttributeNames();
  let isEditable = false;
  for (let index = 0; index < names.length; index++) {
    const name = names[index] as string;
    if (name === "class" || name === "id") {
      const value = element.getAttribute(name);
      box.names = box.names === "" ? `${value}` : `${box.names} ${value}`;
    } else if (RETAINED_ATTRIBUTES.has(name)) {
      if (box.attributes === NO_ATTRIBUTES) box.attributes = { ...NO_ATTRIBUTES };
      box.attributes[name as keyof Attributes] = element.getAttribute(name) ?? "";
    } else if (name === "contenteditable") {
      isEditable = element.getAttribute(name)?.toLowerCase() !== "false";
    }
  }
  const { role } = box.attributes;
  if (isEditable || (role !== undefined && EDITABLE_ROLE.test(role))) return false;
  return box.tag !== "div" || !EDITOR_CLASS.test(box.names);
}

/** An image that loads lazily names its real source apart. */
export function getImageSource(image: Element): string | undefined {
  return image.getAttribute("data-src") ?? image.getAttribute("src") ?? undefined;
}

/** A site's menus are a third of a usual page's elements, and hold nothing that anyone reads. */
export function isLargeMenu(
  element: Element,
  { tag, attributes, names }: SnapshotElement,
): boolean {
  if (tag !== "nav" && tag !== "footer" && tag !== "header" && attributes.role !== "navigation")
    return false;
  const links = element.getElementsByTagName("a").length;
  if (links < MENU_LINKS || /pag(er|ing|ina|enav)/i.test(`${names} ${attributes["aria-label"]}`))
    return false;
  const text = element.textContent.replace(/\s+/g, " ");
  return (
    text.length < links * MAX_TEXT_PER_LINK &&
    !element.querySelector(NOT_IN_A_MENU) &&
    !element.closest("main, article")
  );
}
