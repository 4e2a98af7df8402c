// Small made-up sites, for tests that need pages to differ in one way.

import { html } from "./fixture.ts";

const SYLLABLES = "ba de ki lo mu na pe ri so tu va ze".split(" ");

/** Sentences that share no run of words with those of another subject. */
export function paragraph(subject) {
  let state = [...subject].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65_521, 7);
  const syllable = () => {
    state = (state * 75 + 74) % 65_537;
    return SYLLABLES[state % SYLLABLES.length];
  };
  const word = () => syllable() + syllable() + syllable();
  const sentence = () =>
    `The ${subject} was ${word()} in the ${word()}, and ${word()} had a ${word()} for every ${word()}.`;
  return [sentence(), sentence(), sentence()].join(" ");
}

export const paragraphs = (subjects) =>
  subjects.map((subject) => `<p>${paragraph(subject)}</p>`).join("");

export const numbered = (stem, from, to) =>
  Array.from({ length: to - from + 1 }, (_, at) => `${stem}${from + at}x`);

export function framed(title, main, { aside = "", css = "" } = {}) {
  return html(
    title,
    `<style>main { max-width: 40em; float: left } aside { float: right; width: 12em } ${css}</style>
    <header class="top"><a href="/">Home</a> <a href="/about">About</a></header>
    <main>${main}</main><aside class="margin">${aside}</aside><footer class="end">All rights reserved</footer>`,
  );
}

export const story = (title, body, options) =>
  framed(title, `<article class="story"><h1>${title}</h1>${body}</article>`, options);

export function front(subjects) {
  const teaser = (subject) =>
    `<div class="teaser"><h2><a href="/${subject}">Latest on the ${subject} affair</a></h2>
    <p>${paragraph(subject).split(". ")[0]}.</p></div>`;
  return framed(
    "Front page",
    `<h1>News</h1><div class="feed">${subjects.map(teaser).join("")}</div>`,
  );
}

export function thread(title, subjects, pager = "") {
  const post = (subject) =>
    `<div class="post"><div class="post-author"><a class="username" href="/u/${subject}">by_${subject}</a>
    <time datetime="2026-03-01">1 March 2026</time></div><div class="post-body"><p>${paragraph(subject)}</p></div>
    <a class="reply" href="#reply">Reply</a></div>`;
  return framed(
    `${title} - Forum`,
    `<h1>${title}</h1><div class="thread">${subjects.map(post).join("")}</div><nav class="pagination">${pager}</nav>`,
  );
}
