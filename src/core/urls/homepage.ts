const HOMEPAGE_PATH = /^\/([a-z]{2}(-\w\w)?\/)?((index|home)(\.\w+)?)?$/;

export const isHomepage = (url: string): boolean => HOMEPAGE_PATH.test(new URL(url).pathname);
